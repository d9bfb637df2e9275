cc_library(
    name = "support",
    testonly = True,
    hdrs = ["support.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//service/engine",
        "//service/errors",
        "//service/rpc:handler",
        "@abseil",
        "@gtest",
        "@protobuf",
    ],
)
