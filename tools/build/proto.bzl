"""Generates C++ messages, and Python messages and gRPC stubs, with the pinned protoc."""

load("@programs//:paths.bzl", "LIBS")
load(":python.bzl", "py_library")

_GOOGLE_RPC = ["google/rpc/%s.proto" % name for name in ["code", "error_details", "status"]]

def _protoc(name, inputs, outs, arguments):
    folders = ["-Iproto"] if inputs else []
    folders += ["-Iexternal/programs", "-I%s/include" % LIBS]
    native.genrule(
        name = name,
        srcs = inputs + ["@programs//:" + file for file in _GOOGLE_RPC],
        outs = outs,
        cmd = " ".join([LIBS + "/bin/protoc"] + folders + arguments),
        message = "Running protoc for",
    )

def _outs(srcs, *suffixes):
    return [src.removesuffix(".proto") + suffix for src in srcs for suffix in suffixes]

def _cc_library(name, files, include, deps, **kwargs):
    native.cc_library(
        name = name,
        srcs = [f for f in files if f.endswith(".cc")],
        hdrs = [f for f in files if f.endswith(".h")],
        copts = ["-w"],
        includes = [include],
        deps = deps,
        **kwargs
    )

def google_rpc_library(name, **kwargs):
    """Declares a C++ library of google/rpc/{code,error_details,status}.proto."""
    outs = _outs(_GOOGLE_RPC, ".pb.h", ".pb.cc")
    _protoc(name + "_sources", [], outs, ["--cpp_out=$(RULEDIR)"] + _GOOGLE_RPC)
    _cc_library(name, outs, ".", ["@protobuf"], **kwargs)

def protos(name, srcs, deps = [], alwayslink = False, **kwargs):
    """Declares NAME_cc and NAME_py.

    Imports are relative to proto/ in every language: "matas/v1/x.proto", "matas/v1/x.pb.h",
    `matas.v1.x_pb2`. The well-known types and google/rpc can be imported too.

    Args:
      name: The target that holds the .proto files, and the prefix of the others.
      srcs: The .proto files.
      deps: The `protos` that they import.
      alwayslink: Whether a program holds the C++ descriptors even if it names none of them.
      **kwargs: Common attributes, such as visibility.
    """
    package = native.package_name()
    to_root = "/".join([".."] * package.count("/")) or "."
    out = "$(RULEDIR)/" + to_root
    native.filegroup(name = name, srcs = srcs + deps, **kwargs)

    paths = [package + "/" + src for src in srcs]

    outs = _outs(srcs, ".pb.h", ".pb.cc")
    _protoc(name + "_cc_sources", [name], outs, ["--cpp_out=" + out] + paths)
    cc_deps = [dep + "_cc" for dep in deps] + [Label(":google_rpc"), "@protobuf"]
    _cc_library(name + "_cc", outs, to_root, cc_deps, alwayslink = alwayslink, **kwargs)

    outs = _outs(srcs, "_pb2.py", "_pb2_grpc.py")
    plugin = "--plugin=protoc-gen-grpc=%s/bin/grpc_python_plugin" % LIBS
    flags = ["--python_out=" + out, plugin, "--grpc_out=" + out]
    _protoc(name + "_py_sources", [name], outs, flags + paths)
    py_library(
        name = name + "_py",
        srcs = outs,
        import_roots = ["proto"],
        deps = [dep + "_py" for dep in deps],
        **kwargs
    )
