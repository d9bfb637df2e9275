load("//tools/build:cc.bzl", "cc_binary", "cc_library")

package(
    default_visibility = ["//tests/tools:__subpackages__"],
    features = ["hot"],
)

cc_library(
    name = "learner",
    srcs = [
        "examples.cc",
        "learner.cc",
    ],
    hdrs = [
        "examples.h",
        "learner.h",
    ],
    deps = [
        "//core/base",
        "//core/board",
        "//core/policy",
        "//core/rules",
        "//core/search",
        "//tools/train:adam",
        "//tools/train:numbers",
    ],
)

cc_binary(
    name = "train",
    srcs = ["train_main.cc"],
    deps = [
        ":learner",
        "//core/base",
        "//tools/base:replace_file",
        "//tools/match:book",
        "@abseil",
    ],
)
