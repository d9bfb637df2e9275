load("//tests/fuzz:fuzzer.bzl", "fuzzer")

package(features = ["precompiled_protobuf"])

fuzzer(
    name = "http",
    max_len = 600,
    runs = 10000,
    deps = [
        "//tests/service/http:fake_socket",
        "@abseil",
        "@protobuf",
    ],
)
