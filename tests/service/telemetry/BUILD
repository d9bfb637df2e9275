load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "telemetry_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/telemetry:log",
        "@gtest//:main",
    ],
)
