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
    name = "board",
    srcs = [
        "attacks.cc",
        "legal_moves.cc",
        "position.cc",
        "starting_positions.cc",
        "validation.cc",
        "zobrist.h",
    ],
    hdrs = [
        "attacks.h",
        "bitboard.h",
        "blockers.h",
        "board.h",
        "castling.h",
        "generator.h",
        "legal_moves.h",
        "move.h",
        "move_list.h",
        "pawns.h",
        "piece.h",
        "piece_values.h",
        "position.h",
        "setup.h",
        "square.h",
    ],
    deps = ["//core/base"],
)

cc_library(
    name = "perft",
    srcs = ["perft.cc"],
    hdrs = ["perft.h"],
    features = [
        "-hot",
        "-per_node",
    ],
    deps = [":board"],
)
