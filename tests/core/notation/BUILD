load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "notation_test",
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
        "//core/rules",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
