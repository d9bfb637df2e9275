load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "pgn_test",
    size = "small",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        allow_empty = True,
    ),
    deps = [
        "//core/base",
        "//core/board",
        "//core/clock",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//tests/support:chess",
        "@abseil",
        "@gtest//:main",
    ],
)
