package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
    "//tools/bench:__pkg__",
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
