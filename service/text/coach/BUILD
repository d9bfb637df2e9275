load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "coach",
    srcs = [
        "describe_review.cc",
        "describe_tactic.cc",
        "describe_tip.cc",
    ],
    hdrs = [
        "describe_review.h",
        "describe_tactic.h",
        "describe_tip.h",
    ],
    deps = [
        "//core/board",
        "//core/coach:review",
        "//core/coach:tips",
        "//core/notation",
        "//core/tactics",
        "//service/text",
    ],
)
