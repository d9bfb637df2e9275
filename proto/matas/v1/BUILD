load("//tools/build:proto.bzl", "protos")

package(
    default_visibility = [
        "//deploy:__subpackages__",
        "//service:__subpackages__",
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
    features = ["precompiled_protobuf"],
)

protos(
    name = "game",
    srcs = ["game.proto"],
)

protos(
    name = "rejection",
    srcs = ["rejection.proto"],
)

protos(
    name = "rules",
    srcs = ["rules.proto"],
    deps = [
        ":game",
        ":rejection",
    ],
)

protos(
    name = "position",
    srcs = ["position.proto"],
    deps = [":game"],
)

protos(
    name = "adjudication",
    srcs = ["adjudication.proto"],
    deps = [":game"],
)

protos(
    name = "engine",
    srcs = ["engine.proto"],
    deps = [":game"],
)

protos(
    name = "hint",
    srcs = ["hint.proto"],
    deps = [
        ":engine",
        ":game",
    ],
)

protos(
    name = "review",
    srcs = ["review.proto"],
    deps = [
        ":engine",
        ":game",
        ":hint",
        ":pgn",
    ],
)

protos(
    name = "pgn",
    srcs = ["pgn.proto"],
    deps = [":game"],
)

# Only reflection reads the services' descriptors, so nothing would make the linker keep them.
protos(
    name = "services",
    srcs = [
        "engine_service.proto",
        "rules_service.proto",
    ],
    deps = [
        ":adjudication",
        ":engine",
        ":hint",
        ":pgn",
        ":position",
        ":review",
        ":rules",
    ],
    alwayslink = True,
)
