load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:embed.bzl", "cc_embed")

package(
    default_visibility = [
        "//core:__subpackages__",
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
    features = [
        "hot",
        "per_node",
    ],
)

cc_embed(
    name = "policy_bytes",
    src = "policy.bin",
    function = "PolicyBytes",
)

cc_library(
    name = "policy",
    srcs = [
        "features.cc",
        "policy.cc",
    ],
    hdrs = [
        "features.h",
        "policy.h",
        "situation.h",
    ],
    deps = [
        ":policy_bytes",
        "//core/board",
        "//core/eval:network",
        "@abseil",
        "@highway",
    ],
)
