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
    name = "quick_player",
    srcs = [
        "fair_moves.cc",
        "quick_player.cc",
    ],
    hdrs = [
        "fair_moves.h",
        "quick_player.h",
    ],
    features = ["hot"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/rules",
        "//core/rules:material",
        "//core/search",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "teacher",
    srcs = ["teacher.cc"],
    hdrs = ["teacher.h"],
    deps = [
        ":quick_player",
        ":sample",
        "//core/board",
        "//core/notation",
        "//core/search:exchange",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_binary(
    name = "generate",
    srcs = ["generate_main.cc"],
    deps = [
        ":openings",
        ":quick_player",
        ":sample",
        ":teacher",
        "//core/base",
        "//tools/match:book",
        "//tools/uci:engine_process",
        "@abseil",
    ],
)

cc_library(
    name = "adam",
    srcs = ["adam.cc"],
    hdrs = ["adam.h"],
    deps = [
        "//core/eval:network",
        "@highway",
    ],
)

cc_library(
    name = "soap",
    srcs = ["soap.cc"],
    hdrs = ["soap.h"],
    features = ["hot"],
    deps = [
        ":adam",
        "@abseil",
        "@openblas",
    ],
)

cc_library(
    name = "numbers",
    hdrs = ["numbers.h"],
    deps = ["//core/base"],
)

cc_library(
    name = "model",
    srcs = ["model.cc"],
    hdrs = ["model.h"],
    features = ["hot"],
    deps = [
        ":numbers",
        "//core/base",
        "//core/eval:network",
    ],
)

cc_library(
    name = "gradient_kernels",
    srcs = ["gradient_kernels.cc"],
    hdrs = ["gradient_kernels.h"],
    features = ["hot"],
    deps = [
        ":model",
        "//core/eval:network",
        "@highway",
    ],
)

cc_library(
    name = "trainer",
    srcs = [
        "backpropagation.cc",
        "dataset.cc",
        "optimizer.cc",
    ],
    hdrs = [
        "backpropagation.h",
        "dataset.h",
        "optimizer.h",
    ],
    features = ["hot"],
    deps = [
        ":adam",
        ":gradient_kernels",
        ":model",
        ":numbers",
        ":sample",
        ":soap",
        "//core/base",
        "//core/eval:kernels",
        "//core/eval:marks",
        "@abseil",
    ],
)

cc_binary(
    name = "train",
    srcs = ["train_main.cc"],
    deps = [
        ":adam",
        ":model",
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
