load("//tools/build:cc.bzl", "cc_library")
load(":fuzzer.bzl", "fuzzer")

package(features = ["precompiled_protobuf"])

# No platform has it. @platforms//:incompatible would make Bazel download rules_license.
constraint_setting(name = "fuzzing_engine")

constraint_value(
    name = "libfuzzer",
    constraint_setting = ":fuzzing_engine",
    visibility = [":__subpackages__"],
)

cc_library(
    name = "require",
    testonly = True,
    hdrs = ["require.h"],
    visibility = [":__subpackages__"],
    deps = [
        "//service/text",
        "@protobuf",
    ],
)

fuzzer(
    name = "fen",
    max_len = 200,
    runs = 20000,
    deps = [
        "//core/board",
        "//core/notation",
        "//core/reach",
        "//service/text",
    ],
)

fuzzer(
    name = "move",
    max_len = 300,
    runs = 10000,
    deps = [
        "//core/board",
        "//core/notation",
        "//core/rules",
        "//service/text",
        "@abseil",
    ],
)

fuzzer(
    name = "pgn",
    max_len = 1000,
    runs = 10000,
    deps = [
        "//core/board",
        "//core/notation",
        "//core/pgn",
        "//core/rules",
        "//service/api/pgn:charset",
        "//service/text:describe_pgn",
    ],
)

fuzzer(
    name = "request",
    srcs = [
        "reply_properties.cc",
        "reply_properties.h",
        "request_text.cc",
        "request_text.h",
    ],
    max_len = 600,
    runs = 5000,
    deps = [
        "//core/openings",
        "//core/pgn",
        "//proto/matas/v1:adjudication_cc",
        "//proto/matas/v1:engine_cc",
        "//proto/matas/v1:hint_cc",
        "//proto/matas/v1:pgn_cc",
        "//proto/matas/v1:position_cc",
        "//proto/matas/v1:rules_cc",
        "//service/api:methods",
        "//service/api/engine",
        "//service/api/rules",
        "//service/runtime:errors",
        "//service/runtime:invocation",
        "@abseil",
        "@protobuf",
    ],
)
