load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/api:__subpackages__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

cc_library(
    name = "engine",
    srcs = [
        "engine.cc",
        "search_session.cc",
    ],
    hdrs = [
        "engine.h",
        "search_session.h",
    ],
    visibility = [
        "//service/api:__subpackages__",
        "//service/app:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//core/search",
        "//service/api/common:context",
        "//service/base:mutex",
    ],
)

cc_library(
    name = "search_messages",
    srcs = [
        "search_cost.cc",
        "search_messages.cc",
    ],
    hdrs = [
        "search_cost.h",
        "search_messages.h",
    ],
    deps = [
        ":engine",
        "//core/rules",
        "//core/search",
        "//proto/matas/v1:engine_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/runtime:errors",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "handlers",
    srcs = [
        "analysis.cc",
        "best_move.cc",
        "game_clock_limits.cc",
        "game_clock_limits.h",
    ],
    hdrs = [
        "analysis.h",
        "best_move.h",
    ],
    deps = [
        ":engine",
        ":search_messages",
        "//core/clock",
        "//core/notation",
        "//core/opponent",
        "//core/rules",
        "//core/search",
        "//proto/matas/v1:engine_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/runtime:errors",
        "@abseil",
        "@protobuf",
    ],
)
