cc_test(
    name = "pool_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    tags = ["tsan"],
    deps = [
        "//service/pool:worker_pool",
        "@gtest//:main",
    ],
)
