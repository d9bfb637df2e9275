load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_protobuf"])

cc_test(
    name = "rules_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    copts = ["-Wno-maybe-uninitialized"],  # GCC sees one in protobuf at -Og.
    deps = [
        "//service/api/rules",
        "//tests/service/api:support",
        "@gtest//:main",
    ],
)
