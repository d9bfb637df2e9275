load("//tools/build:cc.bzl", "cc_binary")
load("//tools/build:python.bzl", "py_binary", "py_library")

cc_binary(
    name = "arbiter_bench",
    srcs = ["arbiter_bench.cc"],
    deps = [
        "//core/arbiter:winnability",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules:dead_position",
        "@benchmark//:main",
    ],
)

py_library(
    name = "server_process",
    srcs = ["server_process.py"],
    data = ["//service:server"],
)

py_binary(
    name = "server_bench",
    srcs = ["server_bench.py"],
    deps = [
        ":server_process",
        "//proto/matas/v1:services_py",
    ],
)

py_binary(
    name = "pgn_import",
    srcs = ["pgn_import.py"],
    deps = [
        ":server_process",
        "//proto/matas/v1:pgn_py",
    ],
)

cc_binary(
    name = "search_bench",
    srcs = ["search_bench.cc"],
    deps = [
        "//core/board",
        "//core/rules",
        "//core/search",
        "//core/search:memory",
        "//core/search:tree_search",
        "@benchmark//:main",
    ],
)

py_binary(
    name = "perft_bench",
    srcs = ["perft_bench.py"],
    data = ["//tools/uci:matas_uci"],
)

py_binary(
    name = "engine_audit",
    srcs = ["engine_audit.py"],
    data = ["//tools/uci:matas_uci"],
)
