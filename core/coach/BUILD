package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "material",
    srcs = ["material.cc"],
    hdrs = ["material.h"],
    visibility = ["//visibility:private"],
    deps = [
        "//core/board",
        "//core/rules",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "run_search",
    hdrs = ["run_search.h"],
    visibility = ["//:__subpackages__"],
    deps = [
        "//core/rules",
        "//core/search",
    ],
)

cc_library(
    name = "review",
    srcs = ["review.cc"],
    hdrs = ["review.h"],
    deps = [
        ":run_search",
        "//core/base",
        "//core/board",
        "//core/rules",
        "//core/rules:dead_position",
        "//core/rules:material",
        "//core/search",
    ],
)

cc_library(
    name = "hint",
    srcs = [
        "hint.cc",
        "principles.cc",
        "tactics.cc",
    ],
    hdrs = [
        "hint.h",
        "principles.h",
        "tactics.h",
        "tip.h",
    ],
    deps = [
        ":material",
        ":run_search",
        "//core/board",
        "//core/rules",
        "//core/search",
        "//core/search:exchange",
    ],
)
