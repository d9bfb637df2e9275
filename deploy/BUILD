load("//tools/build:cc.bzl", "cc_binary")

exports_files(
    [
        "helm/matas/files/alerts.yaml",
        "helm/matas/files/dashboard.json",
        "service_config.json",
    ],
    visibility = ["//tests/deploy:__pkg__"],
)

cc_binary(
    name = "cluster_client",
    srcs = ["cluster_client.cc"],
    deps = [
        "//proto/matas/v1:engine_cc",
        "//proto/matas/v1:rules_cc",
        "@abseil",
        "@grpc",
    ],
)
