package(default_visibility = ["//tests/tools:__subpackages__"])

cc_library(
    name = "standings",
    srcs = ["standings.cc"],
    hdrs = ["standings.h"],
    deps = ["@abseil"],
)

cc_binary(
    name = "match",
    srcs = [
        "main.cc",
        "referee.cc",
        "referee.h",
    ],
    deps = [
        ":standings",
        "//core/base",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//tools/train:openings",
        "//tools/uci:engine_process",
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
        "//core/coach:run_search",
        "//core/opponent",
        "//core/rules",
        "//core/search",
        "@abseil",
    ],
)
