load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/api:__subpackages__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

cc_library(
    name = "coach",
    srcs = [
        "coach_to_proto.cc",
        "coach_to_proto.h",
        "hint.cc",
        "review.cc",
    ],
    hdrs = [
        "hint.h",
        "review.h",
    ],
    deps = [
        "//core/board",
        "//core/coach:annotations",
        "//core/coach:hint",
        "//core/coach:review",
        "//core/notation",
        "//proto/matas/v1:hint_cc",
        "//proto/matas/v1:review_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/api/engine",
        "//service/api/engine:search_messages",
        "//service/api/pgn:pgn_game_to_proto",
        "//service/runtime:errors",
        "//service/text/coach",
        "@abseil",
    ],
)
