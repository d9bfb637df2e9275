package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools/bench:__pkg__",
])

cc_library(
    name = "errors",
    srcs = ["errors.cc"],
    hdrs = ["errors.h"],
    deps = [
        "//tools/build:google_rpc",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "chess_errors",
    srcs = ["chess_errors.cc"],
    hdrs = ["chess_errors.h"],
    deps = [
        ":errors",
        "//core/notation",
        "//core/rules",
        "//service/convert:rejection",
        "//service/text",
        "@abseil",
    ],
)
