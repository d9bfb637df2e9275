cc_library(
    name = "api_limits",
    hdrs = ["api_limits.h"],
    visibility = [
        "//service:__subpackages__",
        "//tests:__subpackages__",
    ],
)

cc_binary(
    name = "server",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        "//core/search",
        "//service/app:server",
        "//service/app:version",
        "//service/config:flags",
        "//service/handlers:methods",
        "//service/telemetry:log",
        "@abseil",
    ],
)
