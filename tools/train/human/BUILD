load("//tools/build:cc.bzl", "cc_binary", "cc_library")

package(default_visibility = ["//tests/tools:__subpackages__"])

cc_library(
    name = "rated_games",
    srcs = ["rated_games.cc"],
    hdrs = ["rated_games.h"],
    deps = [
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/opponent:features",
        "//core/rules",
        "@abseil",
    ],
)

cc_library(
    name = "rows",
    srcs = ["rows.cc"],
    hdrs = ["rows.h"],
    copts = [
        "-ffast-math",
        "-ffp-contract=fast",
        "-mprefer-vector-width=512",
    ],
    # Sums may be reordered and fused: only the quantised model has to be exact.
    features = ["-precompiled_standard"],
    deps = ["//core/opponent:move_model"],
)

cc_library(
    name = "learner",
    srcs = ["learner.cc"],
    hdrs = ["learner.h"],
    deps = [
        ":rows",
        "//core/base",
        "//core/board",
        "//core/opponent:features",
        "//core/opponent:move_model",
    ],
)

cc_binary(
    name = "train",
    srcs = ["train_main.cc"],
    # It flushes denormal numbers, into which Adam's idle averages would decay.
    linkopts = ["-ffast-math"],
    deps = [
        ":learner",
        ":rated_games",
        "//tools/base:replace_file",
        "@abseil",
    ],
)

cc_binary(
    name = "fit",
    srcs = ["fit_main.cc"],
    deps = [
        ":rated_games",
        "//core/opponent",
        "@abseil",
    ],
)
