load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service/api:__subpackages__",
    "//service/app:__pkg__",
    "//service/text:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "text",
    srcs = [
        "describe_position.cc",
        "describe_rejection.cc",
        "excerpt.cc",
        "language.cc",
        "say.cc",
    ] + glob([
        "english/*.cc",
        "lithuanian/*.cc",
    ]),
    hdrs = [
        "catalogue.h",
        "coach_sentence.h",
        "describe.h",
        "excerpt.h",
        "language.h",
        "pgn_sentence.h",
        "say.h",
        "sentence.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "@abseil",
    ],
)

cc_library(
    name = "describe_board",
    srcs = ["describe_board.cc"],
    hdrs = ["describe_board.h"],
    deps = [
        ":text",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "@abseil",
    ],
)

cc_library(
    name = "describe_pgn",
    srcs = ["describe_pgn.cc"],
    hdrs = ["describe_pgn.h"],
    deps = [
        ":text",
        "//core/pgn",
        "//core/rules",
    ],
)

cc_library(
    name = "describe_refusal",
    srcs = ["describe_refusal.cc"],
    hdrs = ["describe_refusal.h"],
    deps = [
        ":text",
        "//core/arbiter",
    ],
)
