package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "pgn",
    srcs = [
        "comments.cc",
        "comments.h",
        "glyphs.cc",
        "glyphs.h",
        "lexer.cc",
        "lexer.h",
        "reader.cc",
        "result.cc",
        "tags.cc",
        "tags.h",
        "text_window.cc",
        "text_window.h",
        "tree_builder.cc",
        "tree_builder.h",
        "valid_text.cc",
        "writer.cc",
    ],
    hdrs = [
        "pgn_error.h",
        "pgn_game.h",
        "reader.h",
        "result.h",
        "text_source.h",
        "valid_text.h",
        "writer.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "@abseil",
    ],
)
