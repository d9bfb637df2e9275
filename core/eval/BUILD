load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:embed.bzl", "cc_embed")

package(
    default_visibility = [
        "//core:__subpackages__",
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
    features = [
        "hot",
        "per_node",
    ],
)

cc_library(
    name = "marks",
    hdrs = ["marks.h"],
    deps = ["//core/board"],
)

cc_library(
    name = "network",
    hdrs = [
        "network.h",
        "vector_targets.h",
    ],
    deps = [
        ":marks",
        "//core/board",
    ],
)

cc_library(
    name = "network_file",
    srcs = ["network_file.cc"],
    hdrs = ["network_file.h"],
    features = ["-per_node"],
    deps = [
        ":network",
        "@abseil",
    ],
)

cc_library(
    name = "kernels",
    srcs = ["kernels.cc"],
    hdrs = ["kernels.h"],
    textual_hdrs = ["marks-inl.h"],
    deps = [
        ":marks",
        ":network",
        "//core/board",
        "@highway",
    ],
)

cc_embed(
    name = "network_bytes",
    src = "network.bin",
    function = "NetworkBytes",
)

cc_library(
    name = "bishop_knight_index",
    hdrs = ["bishop_knight_index.h"],
    deps = ["//core/board"],
)

cc_embed(
    name = "bishop_knight_bytes",
    src = "bishop_knight.bin",
    function = "BishopKnightBytes",
)

cc_library(
    name = "bishop_knight",
    srcs = ["bishop_knight.cc"],
    hdrs = ["bishop_knight.h"],
    deps = [
        ":bishop_knight_bytes",
        ":bishop_knight_index",
        "//core/base",
        "//core/board",
    ],
)

cc_library(
    name = "eval",
    srcs = [
        "bare_king.cc",
        "network_evaluator.cc",
    ],
    hdrs = [
        "bare_king.h",
        "network_evaluator.h",
    ],
    deps = [
        ":bishop_knight",
        ":kernels",
        ":network",
        ":network_bytes",
        ":network_file",
        "//core/board",
        "@abseil",
    ],
)
