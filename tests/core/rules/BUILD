load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "rules_test",
    size = "small",
    srcs = [
        "endings_test.cc",
        "game_clock_test.cc",
        "pass_test.cc",
        "rejection_test.cc",
        "repetition_test.cc",
        "touch_move_test.cc",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/clock",
        "//core/notation",
        "//core/rules",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
