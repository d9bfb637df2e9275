cc_test(
    name = "config_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/config",
        "//service/config:cpu_quota",
        "@gtest//:main",
    ],
)
