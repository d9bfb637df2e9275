cc_test(
    name = "errors_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/errors",
        "//tools/build:google_rpc",
        "@gtest//:main",
    ],
)
