load("//tools/build:cc.bzl", "cc_test")

package(features = ["precompiled_gtest"])

cc_test(
    name = "runtime_test",
    size = "medium",
    srcs = [
        "call_test.cc",
        "connection_table_test.cc",
        "eventually.h",
        "memory_ledger_test.cc",
        "scheduler_test.cc",
    ],
    tags = ["tsan"],
    deps = [
        "//service/runtime",
        "//service/runtime:connections",
        "//service/runtime:errors",
        "//service/runtime:memory_ledger",
        "//service/runtime:scheduler",
        "@gtest//:main",
        "@protobuf",
    ],
)

cc_test(
    name = "messages_test",
    size = "small",
    srcs = [
        "errors_test.cc",
        "request_screen_test.cc",
    ],
    deps = [
        "//proto/matas/v1:rules_cc",
        "//service/runtime:errors",
        "//service/runtime:handler",
        "//service/runtime:invocation",
        "//tools/build:google_rpc",
        "@gtest//:main",
    ],
)
