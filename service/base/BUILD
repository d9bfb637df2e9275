load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools/uci:__pkg__",
])

cc_library(
    name = "mutex",
    hdrs = ["mutex.h"],
    deps = ["@abseil"],
)

cc_library(
    name = "json_string",
    srcs = ["json_string.cc"],
    hdrs = ["json_string.h"],
    features = ["precompiled_protobuf"],
    deps = ["@protobuf"],
)
