load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_protobuf"])

cc_test(
    name = "engine_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/api/engine:handlers",
        "//service/api/engine:search_messages",
        "//tests/service/api:support",
        "@gtest//:main",
    ],
)
