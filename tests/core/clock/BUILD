load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "clock_test",
    size = "small",
    srcs = ["chess_clock_test.cc"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/clock",
        "@gtest//:main",
    ],
)
