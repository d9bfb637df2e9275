load("//tools/build:cc.bzl", "cc_library", "cc_test")

package(features = ["precompiled_gtest"])

cc_library(
    name = "closed_positions",
    testonly = True,
    srcs = ["closed_positions.cc"],
    hdrs = ["closed_positions.h"],
    visibility = ["//tests/core/arbiter:__pkg__"],
    deps = [
        "//core/base",
        "//core/board",
        "@abseil",
    ],
)

cc_test(
    name = "reach_test",
    srcs = [
        "dead_position_test.cc",
        "reach_test.cc",
        "static_proof_test.cc",
    ],
    deps = [
        ":closed_positions",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/reach",
        "//core/rules:dead_position",
        "//core/rules:material",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
