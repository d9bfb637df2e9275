load("//tools/build:cc.bzl", "cc_binary", "cc_library")

package(default_visibility = [
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "engine_process",
    srcs = ["engine_process.cc"],
    hdrs = ["engine_process.h"],
    deps = ["@abseil"],
)

cc_binary(
    name = "matas_uci",
    srcs = [
        "commands.cc",
        "commands.h",
        "console.cc",
        "console.h",
        "main.cc",
        "options.cc",
        "options.h",
        "worker.cc",
        "worker.h",
    ],
    visibility = ["//visibility:public"],
    deps = [
        "//core/board",
        "//core/board:perft",
        "//core/notation",
        "//core/rules",
        "//core/search",
        "//core/search:bench",
        "//core/search:tunable",
        "//service/base:mutex",
        "@abseil",
    ],
)
