"""Bazel's C++ rules, with each target's source files compiled as one: a unity build.

Most of compiling a file is parsing its headers, so this more than halves a build, and lets calls
between the files be inlined. In return, names that are private to a file must differ within a target.
"""

def _write_unit(ctx):
    lines = ['#include "%s"  // NOLINT(bugprone-suspicious-include)\n' % f.path for f in ctx.files.srcs]
    ctx.actions.write(ctx.outputs.out, "".join(lines))

_unit = rule(
    implementation = _write_unit,
    attrs = {"out": attr.output(), "srcs": attr.label_list(allow_files = [".cc"])},
)

def _unity(cc_rule, name, srcs = [], deps = [], features = [], **kwargs):
    if native.package_name().startswith("tests/"):
        features = features + ["test_code"]
    sources = [src for src in srcs if src.endswith(".cc")]
    if len(sources) > 1:
        unit = name + "_unit"
        _unit(name = unit, srcs = sources, out = unit + ".cc")
        native.cc_library(name = name + "_sources", textual_hdrs = sources)
        srcs = [src for src in srcs if src not in sources] + [unit + ".cc"]
        deps = deps + [name + "_sources"]
    cc_rule(name = name, srcs = srcs, deps = deps, features = features, **kwargs)

def cc_library(name, **kwargs):
    _unity(native.cc_library, name, **kwargs)

def cc_binary(name, **kwargs):
    _unity(native.cc_binary, name, **kwargs)

def cc_test(name, **kwargs):
    _unity(native.cc_test, name, **kwargs)
