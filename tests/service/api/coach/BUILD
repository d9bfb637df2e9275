load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_protobuf"])

cc_test(
    name = "coach_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/api/coach",
        "//tests/service/api:support",
        "@gtest//:main",
    ],
)
