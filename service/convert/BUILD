package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "input",
    srcs = ["input.cc"],
    hdrs = ["input.h"],
    deps = [
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:game_cc",
        "//service:api_limits",
        "//service/errors",
        "//service/errors:chess_errors",
        "//service/text",
        "@abseil",
    ],
)

cc_library(
    name = "output",
    srcs = ["output.cc"],
    hdrs = ["output.h"],
    deps = [
        ":fields",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:game_cc",
        "//service/text",
    ],
)

cc_library(
    name = "encoding",
    srcs = ["encoding.cc"],
    hdrs = ["encoding.h"],
    deps = [
        "//core/pgn",
        "//service/text",
        "@abseil",
        "@iconv",
        "@protobuf",
    ],
)

cc_library(
    name = "search",
    srcs = ["search.cc"],
    hdrs = ["search.h"],
    deps = [
        ":input",
        ":output",
        "//core/rules",
        "//core/search",
        "//proto/matas/v1:engine_cc",
        "//service/engine",
        "//service/errors",
        "//service/errors:chess_errors",
        "//service/rpc:handler",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "fields",
    srcs = ["fields.cc"],
    hdrs = ["fields.h"],
    visibility = ["//visibility:private"],
    deps = [
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:game_cc",
    ],
)

cc_library(
    name = "encoded",
    srcs = ["encoded.cc"],
    hdrs = ["encoded.h"],
    deps = [
        ":fields",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "@protobuf",
    ],
)

cc_library(
    name = "pgn_game",
    srcs = ["pgn_game.cc"],
    hdrs = ["pgn_game.h"],
    deps = [
        ":input",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//proto/matas/v1:pgn_cc",
        "//service:api_limits",
        "//service/errors",
        "//service/text",
        "@abseil",
    ],
)
