load(":proto.bzl", "google_rpc_library")

package(features = ["precompiled_protobuf"])

# The status and error details of google/rpc, which gRPC's package leaves out.
google_rpc_library(
    name = "google_rpc",
    visibility = [
        "//proto:__subpackages__",
        "//service:__subpackages__",
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
)

# What @abseil gains under --config=arm64.
cc_library(
    name = "abseil_backports",
    hdrs = ["backports/absl/status/status_macros.h"],
    includes = ["backports"],
    visibility = ["//visibility:public"],
)

# True under --config=asan.
config_setting(
    name = "fuzzing",
    define_values = {"fuzz": "true"},
    visibility = ["//tests:__subpackages__"],
)

exports_files(
    ["install_packages.sh"],
    visibility = ["//tests:__subpackages__"],
)
