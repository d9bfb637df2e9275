"""The C++ toolchain: the pinned compiler, and the flags of the default configuration."""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "feature", "flag_group", "flag_set", "tool_path")

_TRIPLE = "x86_64-conda-linux-gnu"

_COMPILE_FLAGS = [
    "-std=c++20",
    "-O2",
    "-march=x86-64-v2",  # Pods land on mixed nodes; newer instructions are chosen at start-up.
    "-ffp-contract=off",  # The same results with and without fused multiply-add.
    "-fPIE",  # Unlike -fPIC, it lets calls and tables within the program bind directly.
    "-fstack-protector-strong",
    "-ffunction-sections",
    "-fdata-sections",
    "-DNDEBUG",  # The prebuilt Abseil needs it in every mode; see MATAS_CHECK_INVARIANTS.
    "-Wall",
    "-Wextra",
    "-Werror",
    "-Wno-missing-field-initializers",  # It objects to designated initialisers that omit defaults.
]

_LINK_FLAGS = [
    "-pie",
    "-pthread",
    "-fuse-ld=bfd",
    "-Wl,--gc-sections,-z,relro,-z,now,-z,noexecstack",
]

def _flags(name, actions, flags):
    return feature(
        name = name,
        enabled = True,
        flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])],
    )

def _config(ctx):
    libs, clang = ctx.attr.libs, ctx.attr.clang
    binutil = "%s/bin/%s-" % (libs, _TRIPLE)
    tools = {name: binutil + name for name in ["ar", "cpp", "ld", "nm", "objdump", "strip"]}
    tools["gcc"] = clang + "/bin/clang++" if clang else binutil + "g++"
    driver_flags = []
    if clang:
        # GCC's standard library and name mangling, which the prebuilt libraries have.
        driver_flags = [
            "--no-default-config",
            "--target=" + _TRIPLE,
            "--gcc-toolchain=" + libs,
            "--sysroot=%s/%s/sysroot" % (libs, _TRIPLE),
            "-fclang-abi-compat=17",
        ]
    return cc_common.create_cc_toolchain_config_info(
        ctx = ctx,
        toolchain_identifier = ctx.label.workspace_name,
        compiler = "clang" if clang else "gcc",
        target_system_name = _TRIPLE,
        target_cpu = "k8",
        target_libc = "glibc",
        tool_paths = [tool_path(name = name, path = path) for name, path in tools.items()],
        cxx_builtin_include_directories = [libs] + ([clang] if clang else []),
        features = [
            _flags(
                "default_compile_flags",
                [ACTION_NAMES.cpp_compile],
                driver_flags + _COMPILE_FLAGS + ["-isystem", libs + "/include"],
            ),
            _flags(
                "default_link_flags",
                [ACTION_NAMES.cpp_link_executable],
                driver_flags + _LINK_FLAGS + ["-L%s/lib" % libs, "-Wl,-rpath,%s/lib" % libs],
            ),
        ],
    )

_toolchain_config = rule(
    implementation = _config,
    attrs = {"clang": attr.string(), "libs": attr.string()},
    provides = [CcToolchainConfigInfo],
)

def pinned_toolchain(name, libs, clang):
    """Declares the toolchain.

    Args:
      name: The target to register.
      libs: The folder that holds GCC and the libraries.
      clang: The folder that holds Clang, or "" for GCC.
    """
    _toolchain_config(name = name + "_config", libs = libs, clang = clang)
    native.filegroup(name = name + "_no_files")
    native.cc_toolchain(
        name = name + "_cc",
        toolchain_config = name + "_config",
        **{
            kind + "_files": name + "_no_files"
            for kind in ["all", "compiler", "dwp", "linker", "objcopy", "strip"]
        }
    )
    native.toolchain(
        name = name,
        toolchain = name + "_cc",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
