load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "arbiter_test",
    srcs = [
        "adjudication_test.cc",
        "position_set_test.cc",
        "winnability_test.cc",
    ],
    deps = [
        "//core/arbiter",
        "//core/arbiter:winnability",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//tests/core/reach:closed_positions",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
