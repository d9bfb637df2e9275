load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/api:__subpackages__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

cc_library(
    name = "rules",
    srcs = [
        "adjudication.cc",
        "games.cc",
        "moves.cc",
        "position.cc",
    ],
    hdrs = [
        "adjudication.h",
        "games.h",
        "moves.h",
        "position.h",
    ],
    deps = [
        "//core/arbiter",
        "//core/board",
        "//core/facts",
        "//core/notation",
        "//core/openings",
        "//core/rules",
        "//proto/matas/v1:adjudication_cc",
        "//proto/matas/v1:position_cc",
        "//proto/matas/v1:rules_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/runtime:errors",
        "//service/text:describe_board",
        "//service/text:describe_refusal",
        "@abseil",
    ],
)
