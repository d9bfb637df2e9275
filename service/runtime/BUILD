load("//tools/build:cc.bzl", "cc_library")

package(
    default_visibility = [
        "//service/app:__pkg__",
        "//service/grpc:__pkg__",
        "//service/http:__pkg__",
        "//tests:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

# With :errors, all that a handler sees of the runtime.
cc_library(
    name = "handler",
    hdrs = [
        "call_context.h",
        "cost.h",
        "message_limits.h",
        "method.h",
    ],
    visibility = [
        "//service/api:__subpackages__",
        "//service/app:__pkg__",
        "//service/grpc:__pkg__",
        "//service/http:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "errors",
    srcs = ["errors.cc"],
    hdrs = ["errors.h"],
    visibility = [
        "//service/api:__subpackages__",
        "//service/app:__pkg__",
        "//service/grpc:__pkg__",
        "//service/http:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//tools/build:google_rpc",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "tls_identity",
    hdrs = ["tls_identity.h"],
)

cc_library(
    name = "connections",
    srcs = ["connection_table.cc"],
    hdrs = [
        "connection.h",
        "connection_table.h",
    ],
    deps = [
        ":handler",
        "//service/base:mutex",
        "//service/telemetry:log",
    ],
)

cc_library(
    name = "memory_ledger",
    srcs = ["memory_ledger.cc"],
    hdrs = ["memory_ledger.h"],
    deps = [
        ":connections",
        ":handler",
        "//service/base:mutex",
        "//service/telemetry:shed_cause",
    ],
)

cc_library(
    name = "scheduler",
    srcs = ["scheduler.cc"],
    hdrs = ["scheduler.h"],
    deps = [
        ":handler",
        "//service/base:mutex",
    ],
)

cc_library(
    name = "invocation",
    srcs = [
        "codec.cc",
        "invocation.cc",
        "request_screen.cc",
    ],
    hdrs = [
        "codec.h",
        "invocation.h",
        "request_screen.h",
    ],
    deps = [
        ":errors",
        ":handler",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "runtime",
    srcs = [
        "call.cc",
        "runtime.cc",
    ],
    hdrs = [
        "call.h",
        "runtime.h",
        "served_method.h",
        "transport.h",
    ],
    deps = [
        ":connections",
        ":errors",
        ":handler",
        ":invocation",
        ":memory_ledger",
        ":scheduler",
        "//service/base:mutex",
        "//service/telemetry:log",
        "//service/telemetry:metrics",
        "@abseil",
    ],
)
