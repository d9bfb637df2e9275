load("//tools/build:cc.bzl", "cc_library")

package(default_visibility = ["//:__subpackages__"])

cc_library(
    name = "base",
    hdrs = [
        "invariant.h",
        "random.h",
        "result.h",
    ],
)
