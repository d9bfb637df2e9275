"""Runs clang-tidy on C++ files, with the flags that Bazel compiles them with.

A pass is remembered under a hash of everything that could change it: the command (which names the
pinned packages), the configuration, the file, and the repository's and generated headers that it
includes. So a run checks only what changed, in any clone. Each file starts from a precompiled
header, which halves the time.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
CODE_GENERATION_FLAGS = ("-frandom-seed", "-O", "-munroll", "-mvzeroupper")
TRIPLE = "x86_64-conda-linux-gnu"
STANDARD_HEADERS = Path("tools/build/precompiled/standard.h")
# By what a file's includes must mention.
LIBRARY_HEADERS = {
    '"google/protobuf/': Path("tools/build/precompiled/protobuf.h"),
    '"gtest/': Path("tools/build/precompiled/gtest.h"),
}


@functools.cache
def direct_includes(file: Path, folders: tuple[Path, ...]) -> list[Path]:
    """Reads past #if, so it may find too much, which only costs a needless check."""
    names = INCLUDE.findall(file.read_text(errors="replace"))
    paths = (folder / name for name in names for folder in (file.parent, *folders))
    return [Path(os.path.normpath(path)) for path in paths if path.is_file()]


@dataclass(frozen=True)
class Unit:
    """One compilation: of a source file, or of a generated one that includes a target's."""

    source: Path
    flags: tuple[str, ...]

    def inputs(self) -> set[Path]:
        """The source and what it includes, less the pinned packages, whose paths are absolute."""
        folders = tuple(
            Path(value)
            for flag, value in zip(self.flags, self.flags[1:], strict=False)
            if flag in ("-iquote", "-isystem") and not os.path.isabs(value)
        )
        found: set[Path] = set()
        pending = [self.source]
        while pending:
            if (file := pending.pop()) not in found:
                found.add(file)
                pending += direct_includes(file, folders)
        return found


def bazel(*arguments: str) -> str:
    command = ["./bazelw", *arguments, "--noshow_progress", "--ui_event_filters=-info"]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit(f"clang-tidy: bazel {arguments[0]} failed")
    return result.stdout


def compilations() -> list[Unit]:
    """Those of the repository's own sources. Also builds the generated headers that they need."""
    bazel("build", "//...", "--output_groups=compilation_prerequisites_INTERNAL_")
    query = ["mnemonic(CppCompile, //...)", "--output=jsonproto", "--noinclude_artifacts"]
    units = {}
    for action in json.loads(bazel("aquery", *query)).get("actions", []):
        words = iter(action["arguments"][1:])
        flags, source = [], ""
        for word in words:
            if word == "-c":
                source = next(words)
            elif word in ("-o", "-MF", "-include"):  # Clang cannot read GCC's precompiled headers.
                next(words)
            elif word not in ("-MD", "-Werror") and not word.startswith(CODE_GENERATION_FLAGS):
                flags.append(word)
        if not source.startswith("bazel-out/") or source.endswith("_unit.cc"):
            units[source] = Unit(Path(source), tuple(flags))
    return [units[source] for source in sorted(units)]


def choose(units: list[Unit], files: set[Path]) -> tuple[list[Unit], set[Path]]:
    """Returns compilations that cover the files, and the sources that no target compiles."""
    sources = {file for file in files if file.suffix == ".cc"}
    chosen = [unit for unit in units if unit.inputs() & sources]
    left = files.difference(*(unit.inputs() for unit in chosen))
    for unit in units:
        if left & (inputs := unit.inputs()):
            chosen.append(unit)
            left -= inputs
    return chosen, left & sources


class Precompiler:
    """Precompiles each header when it is first needed. Thread-safe."""

    def __init__(self, folder: Path, driver_flags: list[str]) -> None:
        self.folder, self.driver_flags = folder, driver_flags
        self.lock = threading.Lock()

    def flags_for(self, unit: Unit) -> list[str]:
        text = "".join(file.read_text(errors="replace") for file in unit.inputs())
        fitting = (header for mark, header in LIBRARY_HEADERS.items() if mark in text)
        header = next(fitting, STANDARD_HEADERS)
        # Those of the toolchain, which come first and end with the libraries' folder.
        common = unit.flags[: unit.flags.index("-isystem") + 2]
        if any(flag.startswith(("-f", "-m")) for flag in unit.flags[len(common) :]):
            return []  # Clang refuses a header that was compiled for another dialect.
        output = self.folder / f"{header.stem}.pch"
        with self.lock:
            if not output.exists():
                command = ["clang++", "--no-default-config", *self.driver_flags, *common]
                command += ["-fpch-instantiate-templates", "-x", "c++-header", str(header)]
                subprocess.run([*command, "-o", str(output)], check=True)
        return ["-include-pch", str(output)]


def check(unit: Unit, precompiler: Precompiler, cache: Path) -> bool:
    command = [shutil.which("clang-tidy") or "clang-tidy", "--quiet", "--config-file=.clang-tidy"]
    command += [str(unit.source), "--"]
    command += [*precompiler.driver_flags, *unit.flags]
    digest = hashlib.sha256(repr(command).encode())
    for file in [Path(".clang-tidy"), *sorted(unit.inputs())]:
        digest.update(repr((str(file), hashlib.sha256(file.read_bytes()).digest())).encode())
    passed = cache / digest.hexdigest()
    if not passed.exists():
        command += precompiler.flags_for(unit)
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
        passed.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="folder of remembered passes")
    parser.add_argument("--libs", type=Path, required=True, help="folder of the pinned GCC")
    parser.add_argument("files", type=Path, nargs="+", help="paths from the repository's root")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    units, unbuilt = choose(compilations(), set(options.files))
    for file in sorted(unbuilt):
        print(f"{file}: no Bazel target compiles this file")
    driver_flags = [
        f"--target={TRIPLE}",
        f"--gcc-toolchain={options.libs}",
        f"--sysroot={options.libs / TRIPLE / 'sysroot'}",
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool,
    ):
        precompiler = Precompiler(Path(folder), driver_flags)
        results = list(pool.map(lambda unit: check(unit, precompiler, options.cache), units))
    return 0 if all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
