load("@programs//:paths.bzl", "LIBS")
load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:embed.bzl", "cc_embed")

package(
    default_visibility = ["//tests:__subpackages__"],
    features = ["precompiled_protobuf"],
)

genrule(
    name = "descriptor_set",
    srcs = ["//proto/matas/v1:services"],
    outs = ["api.binpb"],
    cmd = LIBS + "/bin/protoc -Iproto --include_imports --include_source_info -o $@ $(SRCS)",
)

cc_embed(
    name = "commented_protos",
    src = "api.binpb",
    function = "CommentedProtos",
)

cc_library(
    name = "json",
    srcs = [
        "json_codec.cc",
        "json_screen.cc",
        "json_screen.h",
        "json_text.cc",
        "printable.cc",
    ],
    hdrs = [
        "json_codec.h",
        "json_text.h",
        "printable.h",
    ],
    deps = [
        "//service/base:json_string",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//service/runtime:invocation",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "socket",
    srcs = ["message.cc"],
    hdrs = [
        "message.h",
        "socket.h",
    ],
    deps = [
        "//service/runtime:handler",
        "@abseil",
    ],
)

# The whole protocol, with no I/O.
cc_library(
    name = "session",
    srcs = [
        "connect.cc",
        "request_parser.cc",
        "session.cc",
    ],
    hdrs = [
        "connect.h",
        "request_parser.h",
        "session.h",
        "site.h",
    ],
    deps = [
        ":json",
        ":socket",
        "//service/runtime",
        "//service/runtime:connections",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//tools/build:google_rpc",
        "@abseil",
        "@protobuf",
    ],
)

cc_library(
    name = "listener",
    srcs = [
        "listener.cc",
        "tcp_socket.h",
        "tls_context.cc",
        "tls_context.h",
    ],
    hdrs = ["listener.h"],
    deps = [
        ":socket",
        "//service/runtime:connections",
        "//service/runtime:tls_identity",
        "//service/telemetry:log",
        "@abseil",
        "@openssl",
    ],
)

cc_library(
    name = "http",
    srcs = [
        "http_front.cc",
        "metrics_page.h",
        "openapi.cc",
        "openapi.h",
    ],
    hdrs = ["http_front.h"],
    visibility = ["//service/app:__pkg__"],
    deps = [
        ":commented_protos",
        ":json",
        ":listener",
        ":session",
        ":socket",
        "//service/runtime",
        "//service/runtime:connections",
        "//service/runtime:tls_identity",
        "//service/telemetry:metrics",
        "@abseil",
        "@prometheus",
        "@protobuf",
    ],
)
