load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "notation",
    srcs = [
        "characters.cc",
        "move_pattern.cc",
        "piece_letters.cc",
        "read_fen.cc",
        "read_move.cc",
        "square_name.cc",
        "uci_order.cc",
        "write_fen.cc",
        "write_move.cc",
    ],
    hdrs = [
        "characters.h",
        "fen.h",
        "move_pattern.h",
        "piece_letters.h",
        "read_move.h",
        "square_name.h",
        "uci_order.h",
        "write_move.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
    ],
)
