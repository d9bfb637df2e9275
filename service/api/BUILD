load("//tools/build:cc.bzl", "cc_library")

package(features = ["precompiled_protobuf"])

cc_library(
    name = "methods",
    srcs = [
        "method_table.h",
        "methods.cc",
    ],
    hdrs = ["methods.h"],
    visibility = [
        "//service/app:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//proto/matas/v1:services_cc",
        "//service/api/coach",
        "//service/api/common",
        "//service/api/common:context",
        "//service/api/engine:handlers",
        "//service/api/pgn",
        "//service/api/rules",
        "//service/runtime:handler",
        "@abseil",
    ],
)
