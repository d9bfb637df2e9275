load("//tools/build:cc.bzl", "cc_library")

cc_library(
    name = "openings",
    srcs = ["describe_opening_list.cc"],
    hdrs = ["describe_opening_list.h"],
    visibility = [
        "//service:__subpackages__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//core/openings",
        "//service/text:describe_pgn",
        "@abseil",
    ],
)
