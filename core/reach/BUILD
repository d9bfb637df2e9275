load("//tools/build:cc.bzl", "cc_library")

cc_library(
    name = "reach",
    srcs = [
        "reach.cc",
        "static_proof.cc",
    ],
    hdrs = [
        "reach.h",
        "static_proof.h",
        "steps.h",
    ],
    visibility = [
        "//core/arbiter:__pkg__",
        "//core/rules:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//core/board",
        "@abseil",
    ],
)
