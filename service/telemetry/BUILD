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
        "@abseil",
        "@protobuf",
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
        ":log",
        ":shed_cause",
        "@abseil",
        "@prometheus",
    ],
)
