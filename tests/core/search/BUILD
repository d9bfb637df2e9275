load("//tools/build:cc.bzl", "cc_library", "cc_test")

package(features = ["precompiled_gtest"])

cc_library(
    name = "checks",
    testonly = True,
    hdrs = ["checks.h"],
    visibility = ["//tests/fuzz/memory:__pkg__"],
    deps = [
        "//core/board",
        "//core/search",
        "//core/search:memory",
        "//core/search:tree_search",
        "@abseil",
    ],
)

cc_test(
    name = "search_test",
    srcs = glob(
        ["*.cc"],
        exclude = ["tunable_test.cc"],
    ) + ["late_positions.h"],
    deps = [
        ":checks",
        "//core/board",
        "//core/eval:bishop_knight",
        "//core/notation",
        "//core/policy",
        "//core/search",
        "//core/search:bench",
        "//core/search:exchange",
        "//core/search:tree_search",
        "//tests/support:chess",
        "@abseil",
        "@gtest//:main",
    ],
)

cc_test(
    name = "tunable_test",
    srcs = [
        "tunable_test.cc",
        "//core/search:tunable_sources",
    ],
    local_defines = ["MATAS_TUNING"],
    deps = ["@gtest//:main"],
)
