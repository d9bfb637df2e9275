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
    ],
    hdrs = [
        "adjudication.h",
        "games.h",
        "moves.h",
    ],
    deps = [
        "//core/arbiter",
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//proto/matas/v1:adjudication_cc",
        "//proto/matas/v1:rules_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/runtime:errors",
        "//service/text:describe_refusal",
        "@abseil",
    ],
)
