load("//tools/build:cc.bzl", "cc_binary")

cc_binary(
    name = "server",
    visibility = ["//visibility:public"],
    deps = ["//service/app:main"],
)
