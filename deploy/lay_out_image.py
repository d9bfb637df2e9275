"""Lays out the image's files: the programs, the libraries that they load, and their notices.

Every library, glibc included, comes from the pinned packages and none from the build host.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TRIPLE = "x86_64-conda-linux-gnu"
MAX_BYTES = 50_000_000
# glibc opens this one by itself, to look up "localhost".
OPENED_AT_RUN_TIME = ["libnss_files.so.2"]
# Code from these is compiled into the programs, whether or not a library of theirs is loaded.
COMPILED_IN = {"googleapis-common-protos", "libhwy"}
NOTICES = "usr/share/doc/matas/THIRD_PARTY_NOTICES.txt"
PREAMBLE = Path(__file__).with_name("notices_preamble.txt")

Package = dict[str, Any]


def needed(packages: Path, binary: Path) -> list[str]:
    command = [f"{packages}/bin/{TRIPLE}-readelf", "--dynamic", str(binary)]
    listing = subprocess.check_output(command, text=True, env={"LC_ALL": "C"})
    return re.findall(r"\(NEEDED\).*\[(.+)\]", listing)


def find_libraries(packages: Path, programs: list[Path]) -> dict[str, Path]:
    """Maps each library that the programs load, directly or not, to its file."""
    folders = [packages / "lib", packages / TRIPLE / "sysroot/lib64"]
    found: dict[str, Path] = {}
    pending = OPENED_AT_RUN_TIME + [name for path in programs for name in needed(packages, path)]
    while pending:
        if (name := pending.pop()) in found:
            continue
        paths = [(folder / name).resolve() for folder in folders if (folder / name).exists()]
        if not paths or not paths[0].is_relative_to(packages):
            sys.exit(f"{name} is not among the pinned packages")
        found[name] = paths[0]
        pending += needed(packages, paths[0])
    return found


def notice(packages: Path, package: Package) -> str:
    installed = [packages / file for file in package["files"] if "/licenses/" in file]
    files = installed or sorted(Path(package["extracted_package_dir"], "info/licenses").rglob("*"))
    texts = [file.read_text(errors="replace") for file in files if file.is_file()]
    if not texts:
        sys.exit(
            f"The licence of {package['name']} is gone from the installer's cache. "
            f"Delete {packages}, so that it is installed anew."
        )
    title = f"{package['name']} {package['version']} ({package['license']})"
    return "\n".join(["=" * 80, title, "=" * 80, *texts])


def notices(packages: Path, libraries: list[Path]) -> str:
    records = [json.loads(path.read_text()) for path in sorted(packages.glob("conda-meta/*.json"))]
    owners = {packages / file: record["name"] for record in records for file in record["files"]}
    names = COMPILED_IN | {owners[library] for library in libraries}
    sections = [notice(packages, record) for record in records if record["name"] in names]
    return "\n".join([PREAMBLE.read_text(), *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packages", type=Path, required=True, help="the installed libs.txt")
    parser.add_argument("--root", type=Path, required=True, help="the folder to make")
    parser.add_argument("programs", nargs="+", metavar="NAME=FILE", help="becomes /usr/bin/NAME")
    options = parser.parse_args()
    packages, root = options.packages.resolve(), options.root
    os.umask(0o022)  # The image's user owns nothing and must read everything.

    programs = {name: Path(file) for name, file in (p.split("=", 1) for p in options.programs)}
    libraries = find_libraries(packages, list(programs.values()))
    for folder, files in (("usr/bin", programs), ("lib64", libraries)):
        (root / folder).mkdir(parents=True)
        # Our programs keep their symbols, for profiles and stack traces.
        strip = "--strip-debug" if files is programs else "--strip-unneeded"
        for name, file in files.items():
            target = root / folder / name
            command = [f"{packages}/bin/{TRIPLE}-strip", strip, "--no-merge-notes"]
            subprocess.check_call([*command, "-o", target, file])
            target.chmod(0o755)
    (root / NOTICES).parent.mkdir(parents=True)
    (root / NOTICES).write_text(notices(packages, list(libraries.values())))

    size = sum(path.stat().st_size for path in root.rglob("*") if path.is_file())
    print(f"The image's files come to {size / 1e6:.1f} MB")
    if size >= MAX_BYTES:
        sys.exit(f"That is over the limit of {MAX_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
