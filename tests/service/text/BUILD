load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "text_test",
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
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//service/text",
        "//service/text:describe_board",
        "//service/text:describe_pgn",
        "//service/text/coach",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
