load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = ["//tests:__subpackages__"])

cc_library(
    name = "version",
    hdrs = ["version.h"],
)

cc_library(
    name = "cpu_quota",
    srcs = ["cpu_quota.cc"],
    hdrs = ["cpu_quota.h"],
    deps = ["@abseil"],
)

cc_library(
    name = "config",
    srcs = ["config.cc"],
    hdrs = ["config.h"],
    deps = [
        "//service/telemetry:log",
        "@abseil",
    ],
)

cc_library(
    name = "flags",
    srcs = ["flags.cc"],
    hdrs = ["flags.h"],
    deps = [
        ":config",
        "@abseil",
    ],
)

cc_library(
    name = "process_limits",
    srcs = ["process_limits.cc"],
    hdrs = ["process_limits.h"],
    deps = ["//service/telemetry:log"],
)

cc_library(
    name = "read_file",
    srcs = ["read_file.cc"],
    hdrs = ["read_file.h"],
    deps = ["@abseil"],
)

cc_library(
    name = "tls_files",
    srcs = ["tls_files.cc"],
    hdrs = ["tls_files.h"],
    deps = [
        ":config",
        ":read_file",
        "//service/base:mutex",
        "//service/runtime:tls_identity",
        "//service/telemetry:log",
        "//service/telemetry:metrics",
        "@abseil",
        "@openssl",
    ],
)

cc_library(
    name = "server",
    srcs = ["server.cc"],
    hdrs = ["server.h"],
    features = ["precompiled_protobuf"],
    deps = [
        ":config",
        ":cpu_quota",
        ":openings_files",
        ":process_limits",
        ":tls_files",
        ":version",
        "//service/api:methods",
        "//service/api/engine",
        "//service/grpc",
        "//service/http",
        "//service/runtime",
        "//service/telemetry:otlp_tracer",
        "@abseil",
    ],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    visibility = ["//service:__pkg__"],
    deps = [
        ":cpu_quota",
        ":flags",
        ":process_limits",
        ":server",
        ":version",
        "//core/search",
        "//service/telemetry:log",
        "@abseil",
    ],
    alwayslink = True,
)

cc_library(
    name = "openings_files",
    srcs = ["openings_files.cc"],
    hdrs = ["openings_files.h"],
    deps = [
        ":read_file",
        "//core/openings",
        "//service/text/openings",
        "@abseil",
    ],
)
