load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "eval_test",
    srcs = [
        "bishop_knight_test.cc",
        "marks_test.cc",
        "network_test.cc",
    ],
    deps = [
        "//core/board",
        "//core/eval",
        "//core/eval:bishop_knight",
        "//core/eval:bishop_knight_bytes",
        "//core/eval:bishop_knight_index",
        "//core/eval:kernels",
        "//core/eval:marks",
        "//core/eval:network_bytes",
        "//core/eval:network_file",
        "//core/notation",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
