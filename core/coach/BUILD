load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "best_line",
    srcs = ["best_line.cc"],
    hdrs = [
        "best_line.h",
        "scores.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//core/board",
        "//core/endings",
        "//core/rules",
        "//core/search",
        "//core/tactics",
        "//core/tactics:material",
        "//core/tactics:short_mate",
    ],
)

cc_library(
    name = "tips",
    srcs = [
        "activity.cc",
        "ideas.cc",
        "principles.cc",
        "tip.cc",
    ],
    hdrs = [
        "activity.h",
        "ideas.h",
        "principles.h",
        "tip.h",
    ],
    deps = [
        ":best_line",
        "//core/board",
        "//core/search",
        "//core/tactics",
        "//core/tactics:material",
    ],
)

cc_library(
    name = "hint",
    srcs = [
        "hint.cc",
        "parries.cc",
    ],
    hdrs = [
        "hint.h",
        "parries.h",
    ],
    deps = [
        ":best_line",
        ":tips",
        "//core/board",
        "//core/rules",
        "//core/search",
        "//core/tactics",
        "//core/tactics:short_mate",
    ],
)

cc_library(
    name = "review",
    srcs = [
        "comparison.cc",
        "game_analysis.cc",
        "judgement.cc",
        "phase.cc",
        "puzzle.cc",
        "remarks.cc",
        "review.cc",
        "review_summary.cc",
        "worsening.cc",
    ],
    hdrs = [
        "comparison.h",
        "game_analysis.h",
        "judgement.h",
        "move_review.h",
        "phase.h",
        "puzzle.h",
        "remark.h",
        "remarks.h",
        "review.h",
        "review_summary.h",
        "worsening.h",
    ],
    deps = [
        ":best_line",
        ":tips",
        "//core/base",
        "//core/board",
        "//core/endings",
        "//core/openings",
        "//core/rules",
        "//core/search",
        "//core/search:exchange",
        "//core/tactics",
        "//core/tactics:material",
        "//core/tactics:short_mate",
    ],
)

cc_library(
    name = "annotations",
    srcs = ["annotations.cc"],
    hdrs = ["annotations.h"],
    deps = [
        ":review",
        "//core/board",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//core/search",
    ],
)
