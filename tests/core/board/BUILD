load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "board_test",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    deps = [
        "//core/board",
        "//core/board:perft",
        "//core/notation",
        "//tests/support:chess",
        "@abseil",
        "@gtest//:main",
    ],
)
