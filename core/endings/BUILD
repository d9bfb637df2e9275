load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "endings",
    srcs = [
        "known_result.cc",
        "three_men.cc",
    ],
    hdrs = [
        "known_result.h",
        "three_men.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/rules:dead_position",
        "//core/rules:material",
    ],
)
