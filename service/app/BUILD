load("@programs//:paths.bzl", "LIBS")

package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "version",
    hdrs = ["version.h"],
)

cc_library(
    name = "tls",
    srcs = ["tls.cc"],
    hdrs = ["tls.h"],
    deps = [
        "//service/config",
        "@abseil",
        "@grpc",
        "@openssl",
    ],
)

cc_library(
    name = "metrics_endpoint",
    srcs = ["metrics_endpoint.cc"],
    hdrs = ["metrics_endpoint.h"],
    deps = [
        "@abseil",
        "@prometheus",
    ],
)

cc_library(
    name = "server",
    srcs = ["server.cc"],
    hdrs = ["server.h"],
    deps = [
        ":health_descriptor",
        ":metrics_endpoint",
        ":tls",
        ":version",
        "//service:api_limits",
        "//service/config",
        "//service/config:cpu_quota",
        "//service/engine",
        "//service/rpc:method",
        "//service/rpc:routed_service",
        "@abseil",
        "@grpc",
    ],
)

genrule(
    name = "health_sources",
    srcs = ["health.proto"],
    outs = [
        "health.pb.cc",
        "health.pb.h",
    ],
    cmd = LIBS + "/bin/protoc --cpp_out=$(GENDIR) $<",
    visibility = ["//visibility:private"],
)

cc_library(
    name = "health_descriptor",
    srcs = [":health_sources"],
    copts = ["-w"],
    deps = ["@protobuf"],
    alwayslink = True,
)
