load("//tools/build:cc.bzl", "cc_binary", "cc_library")

package(default_visibility = [
    "//tests/tools:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "sample",
    hdrs = ["sample.h"],
    deps = ["//core/board"],
)

cc_library(
    name = "openings",
    srcs = ["openings.cc"],
    hdrs = ["openings.h"],
    deps = [
        "//core/base",
        "//core/board",
    ],
)

cc_library(
    name = "teacher",
    srcs = [
        "quick_player.cc",
        "teacher.cc",
    ],
    hdrs = [
        "quick_player.h",
        "teacher.h",
    ],
    deps = [
        ":openings",
        ":sample",
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/notation",
        "//core/rules:material",
        "//core/search",
        "//core/search:exchange",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_binary(
    name = "generate",
    srcs = ["generate_main.cc"],
    deps = [
        ":sample",
        ":teacher",
        "//core/base",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_library(
    name = "trainer",
    srcs = [
        "backpropagation.cc",
        "dataset.cc",
        "model.cc",
    ],
    hdrs = [
        "backpropagation.h",
        "dataset.h",
        "model.h",
    ],
    deps = [
        ":sample",
        "//core/base",
        "//core/eval:kernels",
        "//core/eval:network",
        "@abseil",
        "@highway",
    ],
)

cc_binary(
    name = "train",
    srcs = ["train_main.cc"],
    deps = [
        ":trainer",
        "//core/eval:network_file",
        "//tools/base:replace_file",
        "@abseil",
    ],
)

cc_binary(
    name = "bishop_knight",
    srcs = ["bishop_knight_main.cc"],
    deps = [
        "//core/board",
        "//core/eval:bishop_knight_index",
    ],
)
