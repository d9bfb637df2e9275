load("//tools/build:cc.bzl", "cc_binary", "cc_library")

package(default_visibility = ["//tests/tools:__subpackages__"])

cc_library(
    name = "standings",
    srcs = ["standings.cc"],
    hdrs = ["standings.h"],
    deps = ["@abseil"],
)

cc_library(
    name = "book",
    srcs = ["book.cc"],
    hdrs = ["book.h"],
    visibility = [
        "//tests/tools:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//tools/train:openings",
        "@abseil",
    ],
)

cc_library(
    name = "referee",
    srcs = ["referee.cc"],
    hdrs = ["referee.h"],
    deps = [
        "//core/notation",
        "//core/rules",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_binary(
    name = "match",
    srcs = ["main.cc"],
    deps = [
        ":book",
        ":referee",
        ":standings",
        "//core/pgn",
        "@abseil",
    ],
)

cc_library(
    name = "self_play",
    srcs = ["self_play.cc"],
    hdrs = ["self_play.h"],
    deps = [
        ":referee",
        "//core/board",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_library(
    name = "state_file",
    hdrs = ["state_file.h"],
    deps = [
        "//tools/base:replace_file",
        "@abseil",
    ],
)

cc_library(
    name = "factorial",
    srcs = ["factorial.cc"],
    hdrs = ["factorial.h"],
    deps = [
        ":self_play",
        ":standings",
        "//core/base",
        "@abseil",
    ],
)

cc_binary(
    name = "screen",
    srcs = ["screen_main.cc"],
    deps = [
        ":book",
        ":factorial",
        ":self_play",
        ":state_file",
        "@abseil",
    ],
)

cc_library(
    name = "spsa",
    srcs = ["spsa.cc"],
    hdrs = ["spsa.h"],
    deps = [
        ":self_play",
        "//core/base",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_binary(
    name = "tune",
    srcs = ["tune_main.cc"],
    deps = [
        ":book",
        ":self_play",
        ":spsa",
        ":state_file",
        "@abseil",
    ],
)

cc_binary(
    name = "ladder",
    srcs = [
        "ladder_main.cc",
        "ladder_player.cc",
        "ladder_player.h",
    ],
    deps = [
        ":standings",
        "//core/base",
        "//core/board",
        "//core/opponent",
        "//core/rules",
        "//core/search",
        "@abseil",
    ],
)
