load("//tools/build:cc.bzl", "cc_library", "cc_test")

package(features = ["precompiled_protobuf"])

cc_library(
    name = "fake_socket",
    testonly = True,
    srcs = ["fake_socket.cc"],
    hdrs = ["fake_socket.h"],
    visibility = ["//tests/fuzz/http:__pkg__"],
    deps = [
        "//proto/matas/v1:pgn_cc",
        "//service/http:session",
        "//service/http:socket",
        "//service/runtime",
        "//service/telemetry:metrics",
    ],
)

cc_test(
    name = "http_test",
    size = "small",
    srcs = [
        "json_codec_test.cc",
        "session_test.cc",
    ],
    deps = [
        ":fake_socket",
        "//proto/matas/v1:pgn_cc",
        "//service/http:json",
        "//service/runtime:errors",
        "@abseil",
        "@gtest//:main",
    ],
)
