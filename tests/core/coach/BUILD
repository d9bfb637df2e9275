package(features = ["precompiled_gtest"])

cc_test(
    name = "coach_test",
    size = "small",
    srcs = [
        "hint_test.cc",
        "review_test.cc",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/coach:hint",
        "//core/coach:review",
        "//core/coach:run_search",
        "//core/notation",
        "//core/rules",
        "//core/search",
        "//tests/support:chess",
        "@gtest//:main",
    ],
)
