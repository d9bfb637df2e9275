load("//tools/build:embed.bzl", "cc_embed")

cc_embed(
    name = "embedded",
    testonly = True,
    src = "embedded.bin",
    function = "EmbeddedBytes",
)

cc_test(
    name = "embed_test",
    size = "small",
    srcs = ["embed_test.cc"],
    deps = [
        ":embedded",
        "@gtest//:main",
    ],
)
