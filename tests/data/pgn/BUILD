# Files as people and programs save them, byte for byte. The expected games are model-labelled.
filegroup(
    name = "pgn",
    srcs = glob(["*.pgn"]) + ["expected.jsonl"],
    visibility = ["//tests:__subpackages__"],
)
