"""Generates C++, gRPC and Python code from .proto files with the pinned protoc."""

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
    return outs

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

def protos(name, srcs, deps = [], services = [], alwayslink = False, **kwargs):
    """Declares NAME_cc, NAME_py and NAME_descriptors, and NAME_grpc if there are `services`.

    Imports are relative to proto/ in every language: "matas/v1/x.proto", "matas/v1/x.pb.h",
    `matas.v1.x_pb2`. The well-known types and google/rpc can be imported too.

    Args:
      name: The target that holds the .proto files, and the prefix of the others.
      srcs: The .proto files.
      deps: The `protos` that they import.
      services: Those of `srcs` that need C++ gRPC stubs.
      alwayslink: Whether a program holds the C++ descriptors even if it names none of them.
      **kwargs: Common attributes, such as visibility.
    """
    package = native.package_name()
    to_root = "/".join([".."] * package.count("/")) or "."
    out = "$(RULEDIR)/" + to_root
    native.filegroup(name = name, srcs = srcs + deps, **kwargs)

    def generate(kind, files, outs, flags):
        return _protoc(name + kind, [name], outs, flags + [package + "/" + f for f in files])

    def grpc(language):
        plugin = "%s/bin/grpc_%s_plugin" % (LIBS, language)
        return ["--plugin=protoc-gen-grpc=" + plugin, "--grpc_out=" + out]

    files = generate("_cc_sources", srcs, _outs(srcs, ".pb.h", ".pb.cc"), ["--cpp_out=" + out])
    cc_deps = [dep + "_cc" for dep in deps] + [Label(":google_rpc"), "@protobuf"]
    _cc_library(name + "_cc", files, to_root, cc_deps, alwayslink = alwayslink, **kwargs)

    if services:
        outs = _outs(services, ".grpc.pb.h", ".grpc.pb.cc")
        files = generate("_grpc_sources", services, outs, grpc("cpp"))
        _cc_library(name + "_grpc", files, to_root, [name + "_cc", "@grpc"], **kwargs)

    outs = _outs(srcs, "_pb2.py", "_pb2_grpc.py")
    py_library(
        name = name + "_py",
        srcs = generate("_py_sources", srcs, outs, ["--python_out=" + out] + grpc("python")),
        import_roots = ["proto"],
        deps = [dep + "_py" for dep in deps],
        **kwargs
    )

    flags = ["--include_imports", "--descriptor_set_out=$@"]
    files = generate("_descriptor_set", srcs, [name + ".binpb"], flags)
    native.filegroup(name = name + "_descriptors", srcs = files, **kwargs)
