load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "openings_test",
    size = "small",
    srcs = ["openings_test.cc"],
    deps = [
        "//core/board",
        "//core/notation",
        "//core/openings",
        "//core/rules",
        "//service/text/openings",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
