load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "material",
    srcs = ["material.cc"],
    hdrs = ["material.h"],
    deps = [
        "//core/board",
        "//core/rules",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "tactics",
    srcs = [
        "gain.cc",
        "patterns.cc",
        "tactic.cc",
    ],
    hdrs = [
        "gain.h",
        "patterns.h",
        "tactic.h",
    ],
    deps = [
        ":material",
        "//core/board",
        "//core/rules",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "short_mate",
    srcs = [
        "claimable_draws.cc",
        "short_mate.cc",
    ],
    hdrs = [
        "claimable_draws.h",
        "short_mate.h",
    ],
    deps = [
        "//core/board",
        "//core/rules",
    ],
)
