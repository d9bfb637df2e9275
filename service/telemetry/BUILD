load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = [
    "//service/app:__pkg__",
    "//service/grpc:__pkg__",
    "//service/http:__pkg__",
    "//service/runtime:__pkg__",
    "//tests:__subpackages__",
])

cc_library(
    name = "log",
    srcs = ["log.cc"],
    hdrs = ["log.h"],
    deps = [
        "//service/base:json_string",
        "//service/base:mutex",
        "@abseil",
    ],
)

cc_library(
    name = "shed_cause",
    hdrs = ["shed_cause.h"],
)

cc_library(
    name = "metrics",
    srcs = [
        "method_telemetry.cc",
        "metrics.cc",
    ],
    hdrs = [
        "method_telemetry.h",
        "metrics.h",
    ],
    deps = [
        ":call_record",
        ":log",
        ":shed_cause",
        "//service/base:mutex",
        "@abseil",
        "@prometheus",
    ],
)

cc_library(
    name = "call_record",
    hdrs = ["call_record.h"],
    deps = ["@abseil"],
)

cc_library(
    name = "otlp_tracer",
    srcs = ["otlp_tracer.cc"],
    hdrs = ["otlp_tracer.h"],
    visibility = ["//service/app:__pkg__"],
    deps = [
        ":call_record",
        ":log",
        "@abseil",
        "@opentelemetry",
    ],
)
