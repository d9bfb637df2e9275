load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "facts_test",
    size = "small",
    srcs = ["position_facts_test.cc"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/facts",
        "//core/notation",
        "//core/rules",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
