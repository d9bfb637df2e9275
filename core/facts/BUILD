load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "facts",
    srcs = ["position_facts.cc"],
    hdrs = ["position_facts.h"],
    deps = [
        "//core/board",
        "//core/notation",
        "//core/rules",
    ],
)
