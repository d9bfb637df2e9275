load("//tools/build:cc.bzl", "cc_test")
load("//tools/build:python.bzl", "py_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "tools_test",
    srcs = [
        "backpropagation_test.cc",
        "factorial_test.cc",
        "policy_learner_test.cc",
        "quick_player_test.cc",
        "soap_test.cc",
        "spsa_test.cc",
        "standings_test.cc",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/notation",
        "//tests/support:chess",
        "//tools/match:factorial",
        "//tools/match:spsa",
        "//tools/match:standings",
        "//tools/train:adam",
        "//tools/train:model",
        "//tools/train:numbers",
        "//tools/train:quick_player",
        "//tools/train:soap",
        "//tools/train:trainer",
        "//tools/train/policy:learner",
        "@gtest//:main",
    ],
)

py_test(
    name = "programs_test",
    srcs = ["programs_test.py"],
    data = [
        "//tools/match",
        "//tools/match:screen",
        "//tools/match:tune",
        "//tools/train",
        "//tools/train:generate",
        "//tools/train/policy:train",
        "//tools/uci:matas_uci",
    ],
)

py_test(
    name = "uci_test",
    srcs = ["uci_test.py"],
    data = ["//tools/uci:matas_uci"],
)
