load("@programs//:paths.bzl", "LIBS")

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

cc_library(
    name = "protocols",
    srcs = [
        "health.pb.cc",
        "reflection.pb.cc",
    ],
    hdrs = [
        "health.pb.h",
        "reflection.pb.h",
    ],
    copts = ["-w"],
    deps = ["@protobuf"],
)

cc_library(
    name = "peer",
    srcs = ["peer.cc"],
    hdrs = ["peer.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//service/runtime:connections",
        "//service/runtime:handler",
        "//service/runtime:memory_ledger",
        "//service/runtime:mutex",
        "@abseil",
    ],
)

cc_library(
    name = "grpc",
    srcs = [
        "byte_buffers.cc",
        "byte_buffers.h",
        "call_reactor.cc",
        "call_reactor.h",
        "dialogue.cc",
        "dialogue.h",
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
        ":peer",
        ":protocols",
        "//service/runtime",
        "//service/runtime:connections",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//service/runtime:invocation",
        "//service/runtime:memory_ledger",
        "//service/runtime:mutex",
        "//service/runtime:tls_identity",
        "@abseil",
        "@grpc",
        "@protobuf",
    ],
)
