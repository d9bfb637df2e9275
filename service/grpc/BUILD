load("@programs//:paths.bzl", "LIBS")
load("//tools/build:cc.bzl", "cc_library")

package(features = ["precompiled_protobuf"])

genrule(
    name = "protocol_sources",
    srcs = [
        "health.proto",
        "reflection.proto",
    ],
    outs = [
        "health.pb.cc",
        "health.pb.h",
        "reflection.pb.cc",
        "reflection.pb.h",
    ],
    cmd = LIBS + "/bin/protoc --cpp_out=$(GENDIR) $(SRCS)",
)

[
    cc_library(
        name = name + "_proto",
        srcs = [name + ".pb.cc"],
        hdrs = [name + ".pb.h"],
        copts = ["-w"],
        deps = ["@protobuf"],
    )
    for name in [
        "health",
        "reflection",
    ]
]

cc_library(
    name = "peer",
    srcs = ["peer.cc"],
    hdrs = ["peer.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//service/base:mutex",
        "//service/runtime:connections",
        "//service/runtime:handler",
        "//service/runtime:memory_ledger",
        "@abseil",
    ],
)

cc_library(
    name = "grpc",
    srcs = [
        "bidi_stream.cc",
        "bidi_stream.h",
        "byte_buffers.cc",
        "byte_buffers.h",
        "call_reactor.cc",
        "call_reactor.h",
        "grpc_front.cc",
        "health.cc",
        "health.h",
        "metered_server.cc",
        "metered_server.h",
        "reflection.cc",
        "reflection.h",
        "tls_credentials.cc",
        "tls_credentials.h",
    ],
    hdrs = ["grpc_front.h"],
    visibility = ["//service/app:__pkg__"],
    deps = [
        ":health_proto",
        ":peer",
        ":reflection_proto",
        "//service/base:mutex",
        "//service/runtime",
        "//service/runtime:connections",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//service/runtime:invocation",
        "//service/runtime:memory_ledger",
        "//service/runtime:tls_identity",
        "@abseil",
        "@grpc",
        "@protobuf",
    ],
)
