package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "methods",
    srcs = ["methods.cc"],
    hdrs = ["methods.h"],
    deps = [
        ":adjudication",
        ":analysis",
        ":best_move",
        ":export_pgn",
        ":games",
        ":hint",
        ":import_pgn",
        ":moves",
        ":review",
        "//service/rpc:method",
    ],
)

cc_library(
    name = "adjudication",
    srcs = ["adjudication.cc"],
    hdrs = ["adjudication.h"],
    deps = [
        "//core/arbiter",
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:adjudication_cc",
        "//service/convert:input",
        "//service/convert:output",
        "//service/errors",
        "//service/rpc:handler",
        "//service/text:describe_refusal",
        "@abseil",
    ],
)

cc_library(
    name = "best_move",
    srcs = ["best_move.cc"],
    hdrs = ["best_move.h"],
    deps = [
        "//core/coach:levels",
        "//proto/matas/v1:engine_cc",
        "//service/convert:input",
        "//service/convert:output",
        "//service/convert:search",
        "//service/engine",
        "//service/errors",
        "//service/rpc:handler",
        "@abseil",
    ],
)

cc_library(
    name = "games",
    srcs = ["games.cc"],
    hdrs = ["games.h"],
    deps = [
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:rules_cc",
        "//service/convert:input",
        "//service/convert:output",
        "//service/errors",
        "@abseil",
    ],
)

cc_library(
    name = "moves",
    srcs = ["moves.cc"],
    hdrs = ["moves.h"],
    deps = [
        "//core/rules",
        "//proto/matas/v1:rules_cc",
        "//service/convert:encoded",
        "//service/convert:input",
        "//service/convert:output",
        "//service/errors",
        "//service/errors:chess_errors",
        "//service/errors:rejection",
        "@abseil",
    ],
)

cc_library(
    name = "import_pgn",
    srcs = ["import_pgn.cc"],
    hdrs = ["import_pgn.h"],
    deps = [
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//proto/matas/v1:pgn_cc",
        "//service/convert:encoding",
        "//service/convert:input",
        "//service/convert:output",
        "//service/errors",
        "//service/rpc:handler",
        "//service/text",
        "//service/text:describe_pgn",
        "@abseil",
    ],
)

cc_library(
    name = "export_pgn",
    srcs = ["export_pgn.cc"],
    hdrs = ["export_pgn.h"],
    deps = [
        "//core/pgn",
        "//proto/matas/v1:pgn_cc",
        "//service/convert:input",
        "//service/convert:pgn_game",
        "//service/errors",
        "@abseil",
    ],
)

cc_library(
    name = "analysis",
    srcs = ["analysis.cc"],
    hdrs = ["analysis.h"],
    deps = [
        "//proto/matas/v1:engine_cc",
        "//service/convert:input",
        "//service/convert:search",
        "//service/engine",
        "//service/rpc:handler",
        "@abseil",
    ],
)

cc_library(
    name = "hint",
    srcs = ["hint.cc"],
    hdrs = ["hint.h"],
    deps = [
        "//core/coach:hint",
        "//core/notation",
        "//proto/matas/v1:hint_cc",
        "//service/convert:input",
        "//service/convert:output",
        "//service/convert:search",
        "//service/engine",
        "//service/rpc:handler",
        "//service/text:describe_tip",
        "@abseil",
    ],
)

cc_library(
    name = "review",
    srcs = ["review.cc"],
    hdrs = ["review.h"],
    deps = [
        "//core/coach:review",
        "//proto/matas/v1:review_cc",
        "//service/convert:input",
        "//service/convert:output",
        "//service/convert:search",
        "//service/engine",
        "//service/errors",
        "//service/rpc:handler",
        "@abseil",
    ],
)
