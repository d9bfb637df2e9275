cc_test(
    name = "handlers_test",
    size = "small",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//service/handlers:adjudication",
        "//service/handlers:best_move",
        "//service/handlers:games",
        "//service/handlers:methods",
        "//service/handlers:moves",
        "//tests/service:support",
        "@gtest//:main",
    ],
)
