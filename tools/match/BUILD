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
