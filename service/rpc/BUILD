package(default_visibility = [
    "//service:__subpackages__",
    "//tests:__subpackages__",
])

# All that a handler sees of the machinery: no gRPC.
cc_library(
    name = "handler",
    hdrs = [
        "call_context.h",
        "producer.h",
    ],
    deps = ["@abseil"],
)

cc_library(
    name = "method",
    srcs = ["method.cc"],
    hdrs = ["method.h"],
    deps = [
        ":handler",
        "//proto/matas/v1:services_cc",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "active_calls",
    srcs = ["active_calls.cc"],
    hdrs = ["active_calls.h"],
)

cc_library(
    name = "request_screen",
    srcs = ["request_screen.cc"],
    hdrs = ["request_screen.h"],
    deps = [
        "//service:api_limits",
        "//service/errors",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "wire",
    srcs = ["wire.cc"],
    hdrs = ["wire.h"],
    deps = [
        ":request_screen",
        "//service:api_limits",
        "//service/errors",
        "@abseil",
        "@grpc",
        "@protobuf",
    ],
)

cc_library(
    name = "routed_service",
    srcs = [
        "pooled_call.cc",
        "pooled_call.h",
        "route.cc",
        "routed_service.cc",
        "task.cc",
        "task.h",
    ],
    hdrs = [
        "route.h",
        "routed_service.h",
    ],
    deps = [
        ":active_calls",
        ":method",
        ":wire",
        "//service/errors",
        "//service/pool:worker_pool",
        "//service/telemetry:log",
        "//service/telemetry:metrics",
        "@abseil",
        "@grpc",
        "@protobuf",
    ],
)
