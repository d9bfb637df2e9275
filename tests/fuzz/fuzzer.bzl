"""A libFuzzer target."""

load("//tools/build:cc.bzl", "cc_library", "cc_test")

def fuzzer(name, runs, max_len, deps, srcs = []):
    """Makes the test `name` from NAME_fuzzer.cc, NAME.dict and seeds/NAME/.

    It exists only under --config=asan. Its code is compiled in every configuration.

    Args:
      name: The fuzzer's name.
      runs: How many inputs the seeded pass tries.
      max_len: The largest input, in bytes.
      deps: The libraries that it uses.
      srcs: Its other sources.
    """
    seeds = native.glob(["seeds/%s/*" % name])
    cc_library(
        name = name + "_fuzzer",
        testonly = True,
        srcs = [name + "_fuzzer.cc"] + srcs,
        deps = ["//tests/fuzz:require"] + deps,
        alwayslink = True,
    )
    cc_test(
        name = name,
        args = [
            "-seed=1",
            "-runs=%d" % runs,
            "-max_len=%d" % max_len,
            "-dict=$(rootpath %s.dict)" % name,
            "-seed_inputs=" + ",".join(["$(rootpath %s)" % seed for seed in seeds]),
        ],
        data = seeds + [name + ".dict"],
        linkopts = ["-fsanitize=fuzzer"],
        target_compatible_with = select({
            "//tools/build:fuzzing": [],
            "//conditions:default": ["//tests/fuzz:libfuzzer"],
        }),
        deps = [name + "_fuzzer"],
    )
