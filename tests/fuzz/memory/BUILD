load("//tests/fuzz:fuzzer.bzl", "fuzzer")

fuzzer(
    name = "memory",
    max_len = 400,
    runs = 400,
    deps = [
        "//core/notation",
        "//core/search",
        "//core/search:memory",
        "//core/search:tree_search",
        "//tests/core/search:checks",
    ],
)
