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
        "hint.cc",
        "review.cc",
    ],
    hdrs = [
        "hint.h",
        "review.h",
    ],
    deps = [
        "//core/coach:hint",
        "//core/coach:review",
        "//core/notation",
        "//proto/matas/v1:hint_cc",
        "//proto/matas/v1:review_cc",
        "//service/api/common",
        "//service/api/common:context",
        "//service/api/engine",
        "//service/api/engine:search_messages",
        "//service/runtime:errors",
        "//service/text:describe_tip",
        "@abseil",
    ],
)
