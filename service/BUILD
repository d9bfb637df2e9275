cc_binary(
    name = "server",
    visibility = ["//visibility:public"],
    deps = ["//service/app:main"],
)
