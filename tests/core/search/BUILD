cc_test(
    name = "search_test",
    srcs = glob(["*.cc"]),
    deps = [
        "//core/board",
        "//core/notation",
        "//core/search",
        "//core/search:bench",
        "//core/search:exchange",
        "//core/search:tree_search",
        "//tests/support:chess",
        "@abseil",
        "@gtest//:main",
    ],
)
