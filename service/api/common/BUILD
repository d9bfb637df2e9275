load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/api:__subpackages__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

cc_library(
    name = "context",
    hdrs = [
        "context.h",
        "producer.h",
    ],
    visibility = [
        "//service/api:__subpackages__",
        "//service/app:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//service/runtime:handler",
        "@abseil",
    ],
)

cc_library(
    name = "common",
    srcs = [
        "chess_errors.cc",
        "clock_messages.cc",
        "game_from_proto.cc",
        "game_to_proto.cc",
        "rejection_to_proto.cc",
    ],
    hdrs = [
        "chess_errors.h",
        "clock_messages.h",
        "enums.h",
        "game_from_proto.h",
        "game_to_proto.h",
        "limits.h",
        "rejection_to_proto.h",
        "replay_cost.h",
        "text_options.h",
    ],
    deps = [
        "//core/board",
        "//core/clock",
        "//core/notation",
        "//core/openings",
        "//core/rules",
        "//proto/matas/v1:game_cc",
        "//proto/matas/v1:rejection_cc",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//service/text",
        "//service/text:describe_board",
        "@abseil",
    ],
)
