load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "material",
    hdrs = ["material.h"],
    deps = ["//core/board"],
)

cc_library(
    name = "dead_position",
    srcs = ["dead_position.cc"],
    hdrs = ["dead_position.h"],
    deps = [
        "//core/board",
        "//core/reach",
    ],
)

cc_library(
    name = "rules",
    srcs = [
        "game.cc",
        "game_clock.cc",
        "judge_move.cc",
        "obstacle.cc",
        "obstacle.h",
        "status.cc",
        "touch_move.cc",
    ],
    hdrs = [
        "game.h",
        "game_clock.h",
        "judge_move.h",
        "outcome.h",
        "rejection.h",
        "ruleset.h",
        "status.h",
        "touch_move.h",
    ],
    deps = [
        ":dead_position",
        ":material",
        "//core/base",
        "//core/board",
        "//core/clock",
        "//core/notation",
    ],
)
