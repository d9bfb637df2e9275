load("//tools/build:python.bzl", "py_test")

# chart_test.py needs helm, so .ci/run runs it outside Bazel.

py_test(
    name = "service_config_test",
    srcs = ["service_config_test.py"],
    data = ["//deploy:service_config.json"],
    deps = ["//proto/matas/v1:services_py"],
)

py_test(
    name = "monitoring_test",
    srcs = ["monitoring_test.py"],
    data = [
        "//deploy:helm/matas/files/alerts.yaml",
        "//deploy:helm/matas/files/dashboard.json",
    ],
    deps = ["//tests/e2e:support"],
)
