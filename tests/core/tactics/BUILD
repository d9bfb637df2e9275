load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "tactics_test",
    size = "small",
    srcs = ["tactics_test.cc"],
    deps = [
        "//core/board",
        "//core/tactics",
        "//core/tactics:short_mate",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
