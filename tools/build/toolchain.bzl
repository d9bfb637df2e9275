"""The C++ toolchain: the pinned compiler, and the flags of the default configuration."""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

_ARCHITECTURES = {
    "amd64": struct(
        cpu = "k8",
        triple = "x86_64-conda-linux-gnu",
        # Pods land on mixed nodes; newer instructions are chosen at start-up.
        flags = ["-march=x86-64-v2"],
    ),
    "arm64": struct(
        cpu = "aarch64",
        triple = "aarch64-conda-linux-gnu",
        # `char` is signed, as where the tests run. -Wpsabi only notes changes since older GCCs.
        flags = ["-march=armv8-a", "-fsigned-char", "-Wno-psabi"],
    ),
}

_COMPILE_FLAGS = [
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

# Tests take far longer to optimise than to run. The -m flags are those that -O2 implies, without
# which GCC would pass over the precompiled headers.
_TEST_FLAGS = ["-Og", "-munroll-only-small-loops", "-mvzeroupper"]

# For code that runs at every node of a search, and reads no bytes from outside. Together they save
# about 4% of its time. GCC's pairs of bitboards in vectors stall on the stores just before them.
_PER_NODE_FLAGS = ["-fno-stack-protector", "-fno-tree-slp-vectorize", "-falign-functions=64"]

_LINK_FLAGS = [
    "-pie",
    "-pthread",
    "-fuse-ld=bfd",
    "-Wl,--gc-sections,-z,relro,-z,now,-z,noexecstack",
]

def precompiled_headers(arch):
    return ["standard", "protobuf"] + (["gtest"] if arch == "amd64" else [])

def _compile_flags(arch, libs):
    return ["-std=c++20", "-O2"] + arch.flags + _COMPILE_FLAGS + ["-isystem", libs + "/include"]

def _clang_flags(arch, gcc):
    # GCC's standard library and name mangling, which the prebuilt libraries have.
    return [
        "--no-default-config",
        "--target=" + arch.triple,
        "--gcc-toolchain=" + gcc,
        "--sysroot=%s/%s/sysroot" % (gcc, arch.triple),
        "-fclang-abi-compat=17",
    ]

def compile_command(arch, gcc, libs, clang):
    """Gives the start of every compilation's command.

    Args:
      arch: As for `pinned_toolchain`.
      gcc: The same.
      libs: The same.
      clang: The same.

    Returns:
      The compiler and its flags.
    """
    target = _ARCHITECTURES[arch]
    gcc_driver = ["%s/bin/%s-g++" % (gcc, target.triple)]
    clang_driver = [clang + "/bin/clang++", "-fpch-instantiate-templates"] + _clang_flags(target, gcc)
    return (clang_driver if clang else gcc_driver) + _compile_flags(target, libs)

def _flags(name, actions, flags, enabled = True, unless = []):
    return feature(
        name = name,
        enabled = enabled,
        flag_sets = [flag_set(
            actions = actions,
            flag_groups = [flag_group(flags = flags)],
            with_features = [with_feature_set(not_features = unless)],
        )],
    )

def _config(ctx):
    arch = _ARCHITECTURES[ctx.attr.arch]
    gcc, libs, clang = ctx.attr.gcc, ctx.attr.libs, ctx.attr.clang
    binutil = "%s/bin/%s-" % (gcc, arch.triple)
    tools = {name: binutil + name for name in ["ar", "cpp", "ld", "nm", "objdump", "strip"]}
    tools["gcc"] = clang + "/bin/clang++" if clang else binutil + "g++"
    driver_flags = _clang_flags(arch, gcc) if clang else []
    link_flags = _LINK_FLAGS + ["-L%s/lib" % libs, "-Wl,-rpath,%s/lib" % libs]
    if gcc != libs:  # A cross linker does not look along -rpath.
        link_flags.append("-Wl,-rpath-link,%s/lib" % libs)
    return cc_common.create_cc_toolchain_config_info(
        ctx = ctx,
        toolchain_identifier = ctx.label.workspace_name,
        compiler = "clang" if clang else "gcc",
        target_system_name = arch.triple,
        target_cpu = arch.cpu,
        target_libc = "glibc",
        tool_paths = [tool_path(name = name, path = path) for name, path in tools.items()],
        cxx_builtin_include_directories = [folder for folder in [gcc, libs, clang] if folder],
        features = [
            _flags(
                "default_compile_flags",
                [ACTION_NAMES.cpp_compile],
                driver_flags + _compile_flags(arch, libs),
            ),
            _flags(
                "default_link_flags",
                [ACTION_NAMES.cpp_link_executable],
                driver_flags + link_flags,
            ),
            _flags("test_code", [ACTION_NAMES.cpp_compile], ["-O1"] if clang else _TEST_FLAGS, enabled = False),
            _flags("hot", [ACTION_NAMES.cpp_compile], ["-O3"], enabled = False),
        ] + (
            # Clang builds only for the sanitisers, and would refuse its precompiled headers.
            [] if clang else [_flags("per_node", [ACTION_NAMES.cpp_compile], _PER_NODE_FLAGS, enabled = False)]
        ) + [
            # A file starts from one precompiled header: the standard one, unless it asks for another.
            _flags(
                "precompiled_" + name,
                [ACTION_NAMES.cpp_compile],
                ["-include", "%s/%s.h" % (ctx.attr.precompiled, name)],
                enabled = name == "standard",
                unless = ["precompiled_gtest", "precompiled_protobuf"] if name == "standard" else [],
            )
            for name in precompiled_headers(ctx.attr.arch)
        ],
    )

_toolchain_config = rule(
    implementation = _config,
    attrs = {name: attr.string() for name in ["arch", "clang", "gcc", "libs", "precompiled"]},
    provides = [CcToolchainConfigInfo],
)

def pinned_toolchain(name, arch, gcc, libs, clang, precompiled):
    """Declares the toolchain.

    Args:
      name: The target to register.
      arch: "amd64" or "arm64".
      gcc: The folder that holds GCC for that architecture.
      libs: The folder that holds its libraries.
      clang: The folder that holds Clang, or "" for GCC.
      precompiled: The folder that holds the precompiled headers.
    """
    _toolchain_config(
        name = name + "_config",
        arch = arch,
        gcc = gcc,
        libs = libs,
        clang = clang,
        precompiled = precompiled,
    )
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
