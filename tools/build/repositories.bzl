"""Offers the packages pinned in tools/build/packages to Bazel.

Their files are not inputs of actions, which spares Bazel hashing and sandboxing thousands of
headers. Results still depend on them: a folder of packages is named by the hash of its list, and
that name is in every command.

Under --config=arm64 the compiler, the libraries and protoc are those of the arm64 lists. A C++
program built so cannot run as a step of the build.
"""

load(":toolchain.bzl", "compile_command", "precompiled_headers")

_PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'

def _install(ctx, name):
    ctx.getenv("HOME")
    ctx.getenv("XDG_CACHE_HOME")
    ctx.watch(Label("//tools/build:packages/%s.txt" % name))
    ctx.report_progress("Installing the pinned packages (%s)" % name)
    result = ctx.execute([Label("//tools/build:install_packages.sh"), name], timeout = 3600)
    if result.return_code != 0:
        fail(result.stderr)
    return result.stdout.strip()

def _arch(ctx):
    return ctx.getenv("TARGET_ARCH")

def _target_libs(ctx):
    return _install(ctx, "arm64_libs" if _arch(ctx) == "arm64" else "libs")

def _target_tools(ctx):
    return _install(ctx, "arm64_tools" if _arch(ctx) == "arm64" else "libs")

def _precompile(ctx, clang):
    names = precompiled_headers(_arch(ctx))
    for name in names:
        ctx.watch(Label("//tools/build:precompiled/%s.h" % name))
    libs = _target_libs(ctx)
    command = compile_command(_arch(ctx), _target_tools(ctx), libs, clang)
    extra_flags = ctx.getenv("CLANG_PRECOMPILE_FLAGS", "").split(" ") if clang else []
    ctx.report_progress("Precompiling headers")
    result = ctx.execute(
        [Label("//tools/build:precompile.sh"), libs, " ".join(names)] + command + [f for f in extra_flags if f],
        timeout = 3600,
    )
    if result.return_code != 0:
        fail(result.stderr)
    return result.stdout.strip()

def _compiler(ctx):
    clang = _install(ctx, "lint") if ctx.attr.clang else ""
    ctx.file("BUILD", """
load("@matas//tools/build:toolchain.bzl", "pinned_toolchain")
pinned_toolchain("toolchain", {arch}, {gcc}, {libs}, {clang}, {precompiled})
""".format(
        arch = repr(_arch(ctx)),
        gcc = repr(_target_tools(ctx)),
        libs = repr(_target_libs(ctx)),
        clang = repr(clang),
        precompiled = repr(_precompile(ctx, clang)),
    ))

compiler = repository_rule(
    doc = "A C++ toolchain, `:toolchain`, that sees the pinned libraries as system libraries.",
    implementation = _compiler,
    attrs = {"clang": attr.bool(doc = "Clang in place of GCC.")},
)

def _prebuilt(ctx):
    files = sorted([path.basename for path in ctx.path(_target_libs(ctx) + "/lib").readdir()])
    libraries = [f[len("lib"):-len(".so")] for f in files if f.endswith(".so")]
    build = _PUBLIC
    for name, parts in ctx.attr.targets.items():
        linkopts, deps = ["-Wl,--as-needed"], list(ctx.attr.arm64_deps if _arch(ctx) == "arm64" else [])
        for part in parts:
            if part[0] in ":@":
                deps.append(part)
            elif part.endswith("*"):
                linkopts += ["-l" + lib for lib in libraries if lib.startswith(part[:-1])]
            else:
                linkopts.append("-l" + part)
        build += "cc_library(name = %r, linkopts = %r, deps = %r)\n" % (name, linkopts, deps)
    ctx.file("BUILD", build)

prebuilt = repository_rule(
    doc = "Shared libraries as C++ targets. A binary loads only those whose symbols it uses.",
    implementation = _prebuilt,
    attrs = {
        "arm64_deps": attr.string_list(doc = "Labels that each target also depends on for arm64."),
        "targets": attr.string_list_dict(
            doc = "For each target, its libraries (`name` or `prefix*`) and the labels it depends on.",
        ),
    },
)

def _openblas(ctx):
    folder = _install(ctx, "openblas")
    ctx.symlink(folder + "/include", "include")
    ctx.file("BUILD", _PUBLIC + """
cc_library(name = "openblas", hdrs = glob(["include/*.h"]), strip_include_prefix = "include", linkopts = %r)
""" % [folder + "/lib/libopenblas.so", "-Wl,-rpath,%s/lib" % folder])

openblas = repository_rule(
    doc = "BLAS and LAPACK for the trainer, in a list of their own that the server's build skips.",
    implementation = _openblas,
)

def _programs(ctx):
    libs = _install(ctx, "libs")
    folders = (_target_tools(ctx), _install(ctx, "python"))
    ctx.file("paths.bzl", "LIBS = %r\nPYTHON = %r\n" % folders)
    for name in ["code", "error_details", "status"]:
        proto = "google/rpc/%s.proto" % name
        ctx.symlink("%s/lib/python3.11/site-packages/%s" % (libs, proto), proto)
    ctx.file("BUILD", _PUBLIC + 'exports_files(glob(["google/rpc/*"]))\n')

programs = repository_rule(
    doc = "google/rpc/*.proto, and in `:paths.bzl` the folders of protoc (`LIBS`) and `PYTHON`.",
    implementation = _programs,
)

def _stand_in(ctx):
    for path, content in ctx.attr.files.items():
        ctx.file(path, content)
        ctx.file(path.rpartition("/")[0] + "/BUILD" if "/" in path else "BUILD")

stand_in = repository_rule(
    doc = "A repository made of the given files, each in a package.",
    implementation = _stand_in,
    attrs = {"files": attr.string_dict(doc = "Contents by path.")},
)
