"""Generates C++, gRPC and Python code from .proto files with the pinned protoc."""

load("@programs//:paths.bzl", "LIBS")
load(":python.bzl", "py_library")

_GOOGLE_RPC = ["@programs//:google/rpc/%s.proto" % name for name in ["code", "error_details", "status"]]

def _protoc(name, inputs, outs, root, flags, files):
    native.genrule(
        name = name,
        srcs = inputs + _GOOGLE_RPC,
        outs = outs,
        cmd = " ".join([LIBS + "/bin/protoc", "-I" + root, "-Iexternal/programs", "-I%s/include" % LIBS] +
                       flags + files),
        message = "Running protoc for",
    )

def _stems(srcs, suffixes):
    return [src.removesuffix(".proto") + suffix for src in srcs for suffix in suffixes]

def google_rpc_library(name, **kwargs):
    """Declares a C++ library of google/rpc/{code,error_details,status}.proto."""
    files = [label.partition(":")[2] for label in _GOOGLE_RPC]
    outs = _stems(files, [".pb.h", ".pb.cc"])
    _protoc(name + "_sources", [], outs, "external/programs", ["--cpp_out=$(RULEDIR)"], files)
    _generated_library(name, outs, ".", ["@protobuf"], **kwargs)

def _generated_library(name, files, include, deps, **kwargs):
    native.cc_library(
        name = name,
        srcs = [f for f in files if f.endswith(".cc")],
        hdrs = [f for f in files if f.endswith(".h")],
        copts = ["-w"],
        includes = [include],
        deps = deps,
        **kwargs
    )

def protos(name, srcs, services = [], **kwargs):
    """Declares NAME_cc, NAME_grpc, NAME_py and NAME_descriptors for files under proto/.

    Imports are relative to proto/ in every language: "matas/v1/x.proto", "matas/v1/x.pb.h",
    `matas.v1.x_pb2`. The well-known types and google/rpc can be imported too.

    Args:
      name: The prefix of the targets' names.
      srcs: All the .proto files.
      services: Those of `srcs` that declare a service.
      **kwargs: Common attributes, such as visibility.
    """
    package = native.package_name()
    to_root = "/".join([".."] * package.count("/")) or "."
    out = "$(RULEDIR)/" + to_root

    def generate(suffix, files, outs, flags):
        paths = [package + "/" + f for f in files]
        _protoc(name + suffix, srcs, outs, "proto", flags, paths)
        return outs

    def plugin(language):
        return ["--plugin=protoc-gen-grpc=%s/bin/grpc_%s_plugin" % (LIBS, language), "--grpc_out=" + out]

    messages = generate("_cc_sources", srcs, _stems(srcs, [".pb.h", ".pb.cc"]), ["--cpp_out=" + out])
    _generated_library(name + "_cc", messages, to_root, [Label(":google_rpc"), "@protobuf"], **kwargs)

    stubs = generate("_grpc_sources", services, _stems(services, [".grpc.pb.h", ".grpc.pb.cc"]), plugin("cpp"))
    _generated_library(name + "_grpc", stubs, to_root, [name + "_cc", "@grpc"], **kwargs)

    python = generate(
        "_py_sources",
        srcs,
        _stems(srcs, ["_pb2.py", "_pb2.pyi", "_pb2_grpc.py"]),
        ["--python_out=" + out, "--pyi_out=" + out] + plugin("python"),
    )
    py_library(name = name + "_py", srcs = python, import_roots = ["proto"], **kwargs)

    descriptors = generate(
        "_descriptor_set",
        srcs,
        [name + ".binpb"],
        ["--include_imports", "--descriptor_set_out=$@"],
    )
    native.filegroup(name = name + "_descriptors", srcs = descriptors, **kwargs)
