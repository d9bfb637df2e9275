load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "policy_test",
    srcs = ["policy_test.cc"],
    deps = [
        "//core/board",
        "//core/notation",
        "//core/policy",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
