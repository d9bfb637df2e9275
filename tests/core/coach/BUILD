load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "coach_test",
    size = "small",
    srcs = [
        "annotations_test.cc",
        "hint_test.cc",
        "review_test.cc",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/coach:annotations",
        "//core/coach:hint",
        "//core/coach:review",
        "//core/coach:tips",
        "//core/pgn",
        "//core/tactics",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
