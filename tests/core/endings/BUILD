load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "endings_test",
    size = "small",
    srcs = ["endings_test.cc"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/endings",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
