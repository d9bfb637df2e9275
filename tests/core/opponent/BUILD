load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "opponent_test",
    srcs = [
        "manners_test.cc",
        "model_test.cc",
        "opponent_test.cc",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/opponent",
        "//core/opponent:features",
        "//core/opponent:move_model",
        "//core/opponent:move_model_bytes",
        "//core/opponent:player_view",
        "//core/rules",
        "//core/search",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
