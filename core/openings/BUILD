load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:embed.bzl", "cc_embed")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_embed(
    name = "built_in_bytes",
    src = "openings.tsv",
    function = "BuiltInOpeningBytes",
    visibility = ["//visibility:private"],
)

cc_library(
    name = "openings",
    srcs = [
        "opening_book.cc",
        "opening_list.cc",
        "table.cc",
        "table.h",
    ],
    hdrs = [
        "opening_book.h",
        "opening_list.h",
    ],
    deps = [
        ":built_in_bytes",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "@abseil",
    ],
)
