load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//core:__subpackages__",
        "//service:__subpackages__",
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
    features = [
        "hot",
        "per_node",
    ],
)

cc_library(
    name = "exchange",
    srcs = ["exchange.cc"],
    hdrs = ["exchange.h"],
    deps = ["//core/board"],
)

cc_library(
    name = "tunable",
    srcs = ["tunable.cc"],
    hdrs = ["tunable.h"],
)

filegroup(
    name = "tunable_sources",
    srcs = [
        "margins.h",
        "tunable.cc",
        "tunable.h",
    ],
    visibility = ["//tests/core/search:__pkg__"],
)

_INNER_USERS = [
    "//tests/core/search:__pkg__",
    "//tests/fuzz/memory:__pkg__",
    "//tools/bench:__pkg__",
]

cc_library(
    name = "tables",
    srcs = ["transposition_table.cc"],
    hdrs = [
        "correction.h",
        "history.h",
        "huge_pages.h",
        "limits.h",
        "margins.h",
        "score.h",
        "transposition_table.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":tunable",
        "//core/board",
        "//core/eval",
    ],
)

cc_library(
    name = "memory",
    srcs = [
        "landmarks.cc",
        "memory.cc",
    ],
    hdrs = [
        "landmarks.h",
        "memory.h",
    ],
    features = ["-per_node"],
    visibility = _INNER_USERS,
    deps = [
        ":tables",
        "//core/base",
        "@abseil",
        "@highway",
    ],
)

cc_library(
    name = "tree_search",
    srcs = [
        "budget.cc",
        "draws.cc",
        "learning.cc",
        "limits.cc",
        "move_picker.cc",
        "move_pruning.h",
        "pruning.cc",
        "quiescence.cc",
        "tree_search.cc",
    ],
    hdrs = [
        "budget.h",
        "draws.h",
        "move_picker.h",
        "node.h",
        "ranking.h",
        "recent_priors.h",
        "tree_search.h",
        "trial.h",
    ],
    visibility = _INNER_USERS,
    deps = [
        ":exchange",
        ":memory",
        ":tables",
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/eval:bishop_knight",
        "//core/policy",
        "//core/rules",
        "//core/rules:dead_position",
        "//core/rules:material",
        "@abseil",
        "@highway",
    ],
)

cc_library(
    name = "search",
    srcs = ["searcher.cc"],
    hdrs = [
        "limits.h",
        "run_search.h",
        "score.h",
        "searcher.h",
        "trial.h",
    ],
    deps = [
        ":memory",
        ":tree_search",
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/policy",
        "//core/rules",
    ],
)

cc_library(
    name = "bench",
    srcs = ["bench.cc"],
    hdrs = ["bench.h"],
    deps = [
        ":search",
        "//core/notation",
    ],
)
