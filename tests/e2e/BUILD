load("//tools/build:python.bzl", "py_library", "py_test")

py_library(
    name = "support",
    srcs = [
        "raw_client.py",
        "support.py",
    ],
    data = ["//service:server"],
    visibility = ["//tests:__subpackages__"],
    deps = ["//proto/matas/v1:services_py"],
)

[
    py_test(
        name = file.removesuffix(".py"),
        srcs = [file],
        data = ["//tests/data/pgn"] if file == "pgn_test.py" else [],
        deps = [":support"],
    )
    for file in glob(["*_test.py"])
]
