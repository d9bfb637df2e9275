load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//core:__subpackages__",
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "clock",
    srcs = ["chess_clock.cc"],
    hdrs = [
        "chess_clock.h",
        "time_control.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
    ],
)
