cc_binary(
    name = "arbiter_bench",
    srcs = ["arbiter_bench.cc"],
    deps = [
        "//core/arbiter:winnability",
        "//core/base",
        "//core/board",
        "//core/notation",
        "//core/rules:dead_position",
        "@benchmark//:main",
    ],
)
