load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "winnability",
    srcs = [
        "helpmate_search.cc",
        "helpmate_search.h",
        "mating_plan.cc",
        "mating_plan.h",
        "position_set.cc",
        "winnability.cc",
    ],
    hdrs = [
        "position_set.h",
        "winnability.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/reach",
        "@abseil",
    ],
)

cc_library(
    name = "arbiter",
    srcs = ["adjudication.cc"],
    hdrs = ["adjudication.h"],
    deps = [
        ":winnability",
        "//core/board",
        "//core/rules",
        "@abseil",
    ],
)
