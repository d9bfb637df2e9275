load("//tools/build:cc.bzl", "cc_test")
load("//tools/build:embed.bzl", "cc_embed")
load("//tools/build:python.bzl", "py_test")

cc_embed(
    name = "embedded",
    testonly = True,
    src = "embedded.bin",
    function = "EmbeddedBytes",
)

cc_test(
    name = "embed_test",
    size = "small",
    srcs = ["embed_test.cc"],
    deps = [
        ":embedded",
        "@gtest//:main",
    ],
)

py_test(
    name = "install_packages_test",
    size = "small",
    srcs = ["install_packages_test.py"],
    data = ["//tools/build:install_packages.sh"],
    tags = ["noasan"],
)
