package(features = ["precompiled_gtest"])

cc_test(
    name = "eval_test",
    srcs = ["network_test.cc"],
    deps = [
        "//core/eval",
        "//core/eval:network_bytes",
        "//core/eval:network_file",
        "//core/notation",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
