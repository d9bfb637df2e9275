load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/api:__subpackages__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

cc_library(
    name = "charset",
    srcs = ["charset.cc"],
    hdrs = ["charset.h"],
    deps = [
        "//core/pgn",
        "//service/text",
        "//service/text:describe_pgn",
        "@abseil",
        "@iconv",
        "@protobuf",
    ],
)

cc_library(
    name = "pgn_game_to_proto",
    srcs = ["pgn_game_to_proto.cc"],
    hdrs = ["pgn_game_to_proto.h"],
    deps = [
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//proto/matas/v1:pgn_cc",
        "//service/api/common",
        "//service/text:describe_pgn",
    ],
)

cc_library(
    name = "pgn",
    srcs = [
        "export_pgn.cc",
        "import_pgn.cc",
        "pgn_game_from_proto.cc",
    ],
    hdrs = [
        "export_pgn.h",
        "import_pgn.h",
        "pgn_game_from_proto.h",
    ],
    deps = [
        ":charset",
        ":pgn_game_to_proto",
        "//core/clock",
        "//core/notation",
        "//core/openings",
        "//core/pgn",
        "//core/rules",
        "//proto/matas/v1:pgn_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/runtime:errors",
        "//service/text",
        "@abseil",
    ],
)
