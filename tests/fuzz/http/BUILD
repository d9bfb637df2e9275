load("//tests/fuzz:fuzzer.bzl", "fuzzer")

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
