"""Runs Python with the pinned interpreter, which has python-chess, grpcio and protobuf.

A program starts in the root of its runfiles, so data is found by its path in the repository
("service/server"). Modules are imported by that path too (`from tests.e2e import server`), or
by name from the main file's folder.
"""

load("@programs//:paths.bzl", "PYTHON")

_PythonInfo = provider(doc = "What a program needs of a library.", fields = ["import_roots"])

_LAUNCHER = """#!/bin/sh
root=${{TEST_SRCDIR:-$0.runfiles}}/{workspace}
export PYTHONPATH="{path}" PYTHONDONTWRITEBYTECODE=1 PYTHONNOUSERSITE=1
exec "{python}" {arguments} "$@"
"""

def _collect(ctx):
    runfiles = ctx.runfiles(ctx.files.srcs + ctx.files.data).merge_all(
        [target[DefaultInfo].default_runfiles for target in ctx.attr.deps + ctx.attr.data],
    )
    roots = depset(
        ctx.attr.import_roots,
        transitive = [target[_PythonInfo].import_roots for target in ctx.attr.deps],
    )
    return runfiles, roots

def _library(ctx):
    runfiles, roots = _collect(ctx)
    return [
        DefaultInfo(files = depset(ctx.files.srcs), runfiles = runfiles),
        _PythonInfo(import_roots = roots),
    ]

def _program(ctx, arguments):
    runfiles, roots = _collect(ctx)
    launcher = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(launcher, is_executable = True, content = _LAUNCHER.format(
        workspace = ctx.workspace_name,
        path = ":".join(["$root/" + root for root in ["", ctx.label.package] + roots.to_list()]),
        python = PYTHON + "/bin/python",
        arguments = " ".join(arguments),
    ))
    return [DefaultInfo(executable = launcher, runfiles = runfiles)]

def _binary(ctx):
    return _program(ctx, ['"$root/%s"' % ctx.files.srcs[0].short_path])

def _test(ctx):
    tests = [f.short_path for f in ctx.files.srcs if f.basename.endswith("_test.py")]
    if not tests:
        fail("srcs has no file named *_test.py")
    return _program(ctx, ["-m", "unittest", "--verbose"] + tests)

_ATTRS = {
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(providers = [_PythonInfo]),
    "import_roots": attr.string_list(doc = "More folders of the repository to import from."),
    "srcs": attr.label_list(allow_files = [".py"], allow_empty = False),
}

py_library = rule(doc = "Python modules.", implementation = _library, attrs = _ATTRS)

py_binary = rule(
    doc = "Runs the first file of `srcs`.",
    implementation = _binary,
    attrs = _ATTRS,
    executable = True,
)

py_test = rule(
    doc = "Runs the `unittest` cases in each `*_test.py` of `srcs`.",
    implementation = _test,
    attrs = _ATTRS,
    test = True,
)
