package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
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
        ":rejection",
        "//core/notation",
        "//core/rules",
        "//service/text",
        "@abseil",
    ],
)

cc_library(
    name = "rejection",
    srcs = ["rejection.cc"],
    hdrs = ["rejection.h"],
    deps = [
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:rejection_cc",
        "//service/text",
    ],
)
