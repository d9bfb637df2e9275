load("//tools/build:cc.bzl", "cc_library", "cc_test")

package(features = ["precompiled_protobuf"])

cc_library(
    name = "support",
    testonly = True,
    hdrs = ["support.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//core/openings",
        "//service/api/common:context",
        "//service/api/engine",
        "//service/runtime:errors",
        "@abseil",
        "@gtest",
        "@protobuf",
    ],
)

cc_test(
    name = "methods_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//core/openings",
        "//service/api:methods",
        "//service/api/engine",
        "@gtest//:main",
    ],
)
