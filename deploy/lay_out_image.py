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

MAX_BYTES = 64_000_000
# glibc opens this one by itself, to look up "localhost".
OPENED_AT_RUN_TIME = ["libnss_files.so.2"]
# Code from these is compiled into the programs, whether or not a library of theirs is loaded.
COMPILED_IN = {"googleapis-common-protos", "libboost-headers", "libhwy"}
# Where gRPC looks for authorities, which it needs to send traces over TLS.
AUTHORITIES = "etc/ssl/certs/ca-certificates.crt"
NOTICES = "usr/share/doc/matas/THIRD_PARTY_NOTICES.txt"
PREAMBLE = Path(__file__).with_name("notices_preamble.txt")

Package = dict[str, Any]


def find(folders: list[Path], *patterns: str) -> Path:
    for pattern in patterns:
        for folder in folders:
            for path in folder.glob(pattern):
                if path.resolve().is_relative_to(folder):
                    return path.resolve()
    sys.exit(f"{patterns[0]} is not among the pinned packages")


def binutil(folders: list[Path], name: str, *arguments: str | Path) -> str:
    program = find(folders, f"bin/*-conda-linux-gnu-{name}")
    return subprocess.check_output([program, *arguments], text=True, env={"LC_ALL": "C"})


def find_libraries(folders: list[Path], programs: list[Path]) -> dict[Path, Path]:
    """Maps the place in the image of each library that is loaded, directly or not, to its file."""

    def needed(binary: Path) -> list[str]:
        return re.findall(r"\(NEEDED\).*\[(.+)\]", binutil(folders, "readelf", "--dynamic", binary))

    headers = binutil(folders, "readelf", "--program-headers", programs[0])
    loader = Path(re.findall(r"interpreter: /(.+)\]", headers)[0])
    found: dict[Path, Path] = {}
    pending = [loader.name, *OPENED_AT_RUN_TIME, *(n for path in programs for n in needed(path))]
    while pending:
        name = pending.pop()
        if (place := loader if name == loader.name else Path("lib64", name)) not in found:
            found[place] = find(folders, f"lib/{name}", f"*/sysroot/lib64/{name}")
            pending += needed(found[place])
    return found


def installed_packages(folders: list[Path]) -> dict[str, Package]:
    """By name, each from the first folder that has it."""
    packages: dict[str, Package] = {}
    for folder in folders:
        for path in folder.glob("conda-meta/*.json"):
            package = json.loads(path.read_text()) | {"folder": folder}
            package["files"] = [folder / file for file in package["files"]]
            packages.setdefault(package["name"], package)
    return packages


def licences(package: Package, pattern: str = "*") -> list[str]:
    installed = [file for file in package["files"] if "licenses" in file.parts]
    recorded = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
    files = [file for file in installed or sorted(recorded) if file.match(pattern)]
    if texts := [file.read_text(errors="replace") for file in files if file.is_file()]:
        return texts
    sys.exit(
        f"The licence of {package['name']} is gone from the installer's cache. "
        f"Delete {package['folder']}, so that it is installed anew."
    )


def section(title: str, texts: list[str]) -> str:
    return "\n".join(["=" * 80, title, "=" * 80, *texts])


def notices(packages: dict[str, Package], files: list[Path]) -> str:
    owners = {file: name for name, package in packages.items() for file in package["files"]}
    sections = [PREAMBLE.read_text()]
    for name in sorted(COMPILED_IN | {owners[file] for file in files}):
        package = packages[name]
        title = f"{name} {package['version']} ({package['license']})"
        sections.append(section(title, licences(package)))
    # libgcc and libstdcxx bring only their exception to this licence. Binutils has its text.
    gpl = licences(packages["binutils_impl_linux-64"], "COPYING3")
    return "\n".join([*sections, section("The GNU GPL, version 3, for libgcc and libstdcxx", gpl)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--packages",
        type=Path,
        action="append",
        required=True,
        help="the installed lists with the target's libraries, then its glibc and binutils",
    )
    parser.add_argument("--build-packages", type=Path, required=True, help="the installed libs.txt")
    parser.add_argument("--root", type=Path, required=True, help="the folder to make")
    parser.add_argument("programs", nargs="+", metavar="NAME=FILE", help="becomes /usr/bin/NAME")
    options = parser.parse_args()
    folders, root = [folder.resolve() for folder in options.packages], options.root
    os.umask(0o022)  # The image's user owns nothing and must read everything.

    def make_room(place: Path | str) -> Path:
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        return root / place

    named = (program.split("=", 1) for program in options.programs)
    programs = {Path("usr/bin", name): Path(file) for name, file in named}
    libraries = find_libraries(folders, list(programs.values()))
    for place, file in (programs | libraries).items():
        # Our programs keep their symbols, for profiles and stack traces.
        strip = "--strip-debug" if place in programs else "--strip-unneeded"
        binutil(folders, "strip", strip, "--no-merge-notes", "-o", make_room(place), file)
        (root / place).chmod(0o755)
    authorities = find(folders, "ssl/cacert.pem")
    make_room(AUTHORITIES).write_bytes(authorities.read_bytes())
    packages = installed_packages([*folders, options.build_packages.resolve()])
    make_room(NOTICES).write_text(notices(packages, [*libraries.values(), authorities]))

    size = sum(path.stat().st_size for path in root.rglob("*") if path.is_file())
    print(f"The image's files come to {size / 1e6:.1f} MB")
    if size >= MAX_BYTES:
        sys.exit(f"That is over the limit of {MAX_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
