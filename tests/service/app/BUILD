load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "app_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/app:config",
        "//service/app:cpu_quota",
        "@gtest//:main",
    ],
)
