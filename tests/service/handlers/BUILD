cc_test(
    name = "handlers_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/handlers:adjudication",
        "//service/handlers:analysis",
        "//service/handlers:best_move",
        "//service/handlers:games",
        "//service/handlers:hint",
        "//service/handlers:methods",
        "//service/handlers:moves",
        "//service/handlers:review",
        "//tests/service:support",
        "@gtest//:main",
    ],
)
