load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:embed.bzl", "cc_embed")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "player_view",
    srcs = [
        "player_view.cc",
        "threats.cc",
    ],
    hdrs = [
        "player_view.h",
        "threats.h",
    ],
    deps = [
        "//core/board",
        "//core/rules",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "features",
    srcs = [
        "features.cc",
        "move_features.cc",
        "move_features.h",
        "move_values.cc",
    ],
    hdrs = [
        "feature_list.h",
        "features.h",
        "move_values.h",
    ],
    deps = [
        ":player_view",
        "//core/base",
        "//core/board",
        "//core/eval",
        "//core/rules",
        "//core/search:exchange",
    ],
)

cc_library(
    name = "move_model",
    srcs = ["move_model.cc"],
    hdrs = ["move_model.h"],
    deps = [":features"],
)

cc_embed(
    name = "move_model_bytes",
    src = "move_model.bin",
    function = "MoveModelBytes",
)

cc_library(
    name = "opponent",
    srcs = [
        "basics.cc",
        "candidates.cc",
        "chances.cc",
        "manners.cc",
        "opponent.cc",
        "search_allowance.cc",
        "strength.cc",
    ],
    hdrs = [
        "basics.h",
        "candidates.h",
        "chances.h",
        "manners.h",
        "opponent.h",
        "search_allowance.h",
        "strength.h",
    ],
    deps = [
        ":features",
        ":move_model",
        ":move_model_bytes",
        ":player_view",
        "//core/base",
        "//core/board",
        "//core/rules",
        "//core/search",
        "//core/search:exchange",
        "@abseil",
    ],
)
