cc_test(
    name = "rpc_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//proto/matas/v1:rules_cc",
        "//service/app:server",
        "//service/errors",
        "//service/rpc:request_screen",
        "@abseil",
        "@grpc",
        "@gtest//:main",
        "@protobuf",
    ],
)
