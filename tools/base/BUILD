load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = ["//tools:__subpackages__"])

cc_library(
    name = "replace_file",
    srcs = ["replace_file.cc"],
    hdrs = ["replace_file.h"],
    deps = ["@abseil"],
)
