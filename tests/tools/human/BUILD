load("//tools/build:cc.bzl", "cc_test")
load("//tools/build:python.bzl", "py_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "learner_test",
    srcs = ["learner_test.cc"],
    deps = [
        "//core/opponent:features",
        "//core/opponent:move_model",
        "//tests/support:chess",
        "//tools/train/human:learner",
        "@gtest//:main",
    ],
)

py_test(
    name = "train_test",
    srcs = ["train_test.py"],
    data = ["//tools/train/human:train"],
)
