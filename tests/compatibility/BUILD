load("//tools/build:python.bzl", "py_test")

py_test(
    name = "compatibility_test",
    srcs = ["compatibility_test.py"],
    data = glob(["*.jsonl"]),
    deps = ["//tests/e2e:support"],
)
