load("//tools/build:python.bzl", "py_test")

# chart_test.py needs helm, so .ci/run runs it outside Bazel.

py_test(
    name = "service_config_test",
    srcs = ["service_config_test.py"],
    data = ["//deploy:service_config.json"],
    deps = ["//proto/matas/v1:services_py"],
)
