workspace(name = "matas")

load("//tools/build:repositories.bzl", "compiler", "openblas", "prebuilt", "programs", "stand_in")

# Versions are pinned in tools/build/packages.
compiler(name = "gcc")

compiler(
    name = "clang",
    clang = True,
)

register_toolchains("@gcc//:toolchain")

programs(name = "programs")

openblas(name = "openblas")

prebuilt(
    name = "abseil",
    arm64_deps = ["@//tools/build:abseil_backports"],
    targets = {"abseil": ["absl_*"]},
)

prebuilt(
    name = "benchmark",
    targets = {
        "benchmark": ["benchmark"],
        "main": [
            "benchmark_main",
            ":benchmark",
        ],
    },
)

prebuilt(
    name = "grpc",
    targets = {"grpc": [
        "grpc++",
        "grpc",
        "gpr",
        "@protobuf",
    ]},
)

prebuilt(
    name = "gtest",
    targets = {
        "gtest": [
            "gmock",
            "gtest",
        ],
        "main": [
            "gmock_main",
            ":gtest",
        ],
    },
)

prebuilt(
    name = "highway",
    targets = {"highway": ["hwy"]},
)

prebuilt(
    name = "iconv",
    targets = {"iconv": ["iconv"]},
)

prebuilt(
    name = "opentelemetry",
    targets = {"opentelemetry": [
        "opentelemetry_exporter_otlp_grpc",
        "opentelemetry_trace",
        "opentelemetry_resources",
        "opentelemetry_common",
    ]},
)

prebuilt(
    name = "openssl",
    targets = {"openssl": [
        "ssl",
        "crypto",
    ]},
)

prebuilt(
    name = "prometheus",
    targets = {"prometheus": ["prometheus-cpp-core"]},
)

prebuilt(
    name = "protobuf",
    targets = {"protobuf": [
        "protobuf",
        "utf8_validity",
        "@abseil",
    ]},
)

# Bazel's built-in files load these rule sets, and would download them. Matas uses none of them.
stand_in(
    name = "rules_cc",
    files = {"cc/defs.bzl": "\n".join(["{0} = native.{0}".format(rule) for rule in [
        "cc_binary",
        "cc_library",
        "cc_toolchain",
        "cc_toolchain_suite",
    ]])},
)

stand_in(
    name = "rules_java_builtin",
    files = {
        "java/repositories.bzl": "def rules_java_dependencies(): pass\ndef rules_java_toolchains(): pass",
        "toolchains/jdk_build_file.bzl": "JDK_BUILD_TEMPLATE = ''",
        "toolchains/local_java_repository.bzl": "def local_java_repository(**kwargs): pass",
    },
)

stand_in(
    name = "rules_python",
    files = {"python/defs.bzl": "\n".join(["def {}(**kwargs): pass".format(rule) for rule in [
        "py_binary",
        "py_runtime_pair",
        "py_test",
    ]])},
)

stand_in(
    name = "bazel_skylib",
    files = {"bzl_library.bzl": "def bzl_library(**kwargs): pass"},
)
