load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = ["//tests:__subpackages__"])

cc_library(
    name = "chess",
    testonly = True,
    srcs = ["chess.cc"],
    hdrs = ["chess.h"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules",
    ],
)
