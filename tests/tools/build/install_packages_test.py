"""First use on a machine, with stand-ins for the installers and for micromamba's release."""

import functools
import hashlib
import http.server
import os
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SYSTEM_TOOLS = "bash chmod cut dirname flock mkdir mv rm sha256sum tail touch uname wc"
INSTALLER = b"""#!/bin/sh
echo "${0##*/} $*" >>"$HOME/calls"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2"
if [ -e "$HOME/broken" ]; then touch "$2/partial"; echo "nothing provides bazel"; exit 1; fi
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class InstallPackagesTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.bin, self.release = self.home / "bin", self.home / "release"
        for folder in (self.bin, self.release, self.home / "packages"):
            folder.mkdir()
        for tool in SYSTEM_TOOLS.split():
            self.link(tool)
        self.list = self.home / "packages/bazel.txt"
        self.list.write_text("bazel=1=0\n")

        # The script's copy differs only in pinning the stand-in's checksum.
        text, count = re.subn(
            "(?<=MICROMAMBA_SHA256=)[0-9a-f]{64}",
            hashlib.sha256(INSTALLER).hexdigest(),
            Path("tools/build/install_packages.sh").read_text(),
        )
        self.assertEqual(count, 1)
        self.script = self.home / "install_packages.sh"
        self.script.write_text(text)

        handler = functools.partial(QuietHandler, directory=self.release)
        self.server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=self.server.serve_forever, args=[0.01]).start()
        self.addCleanup(self.server.shutdown)

    def link(self, tool):
        if not (path := shutil.which(tool, path=os.defpath + ":/usr/local/bin")):
            self.skipTest(f"{tool} is not installed")
        (self.bin / tool).symlink_to(path)

    def put_on_path(self, name):
        (self.bin / name).write_bytes(INSTALLER)
        (self.bin / name).chmod(0o755)

    def install(self, name="bazel"):
        url = f"http://127.0.0.1:{self.server.server_port}/micromamba"
        environment = {"HOME": self.home, "PATH": self.bin, "MATAS_MICROMAMBA_URL": url}
        command = [self.bin / "bash", self.script, name]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def calls(self):
        log = self.home / "calls"
        return log.read_text().splitlines() if log.exists() else []

    def assert_installs(self):
        result = self.install()
        self.assertEqual(result.returncode, 0, result.stderr)
        prefix = Path(result.stdout.strip())
        self.assertEqual(prefix.parent, self.home / ".cache/matas")
        self.assertTrue(prefix.is_dir())
        return result

    def assert_gives_up(self, cause):
        result = self.install()
        self.assertEqual((result.returncode, result.stdout, self.calls()), (1, "", []))
        self.assertIn(cause, result.stderr)
        self.assertIn("Install micromamba, mamba or conda", result.stderr)
        self.assertEqual(list(self.home.glob(".cache/matas/micromamba*")), [])

    def test_prefers_micromamba_to_mamba_to_conda(self):
        for name in ("conda", "mamba", "micromamba"):
            self.put_on_path(name)
            self.list.write_text(f"{name}=1=0\n")
            self.assert_installs()
            self.assertRegex(self.calls()[-1], f"^{name} create .*--channel conda-forge")

    def test_installs_once_and_says_so(self):
        self.put_on_path("micromamba")
        self.assertIn("Installing 1 pinned packages", self.assert_installs().stderr)
        self.assertEqual(self.assert_installs().stderr, "")
        self.assertEqual(len(self.calls()), 1)

    def test_simultaneous_first_uses_install_once(self):
        self.put_on_path("micromamba")
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: self.assert_installs(), range(4)))
        self.assertEqual(len(self.calls()), 1)

    def test_a_failed_installation_is_reported_and_redone(self):
        self.put_on_path("micromamba")
        (self.home / "broken").touch()
        result = self.install()
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("nothing provides bazel", result.stderr)
        (self.home / "broken").unlink()
        self.assertFalse(Path(self.assert_installs().stdout.strip(), "partial").exists())

    def test_downloads_micromamba_with_curl(self):
        self.link("curl")
        (self.release / "micromamba").write_bytes(INSTALLER)
        self.assertIn("downloading", self.assert_installs().stderr)
        self.list.write_text("bazel=2=0\n")
        self.assertNotIn("downloading", self.assert_installs().stderr)
        self.assertEqual(len(self.calls()), 2)

    def test_downloads_micromamba_with_wget(self):
        self.link("wget")
        (self.release / "micromamba").write_bytes(INSTALLER)
        self.assertIn("downloading", self.assert_installs().stderr)

    def test_never_runs_a_download_with_another_checksum(self):
        self.link("curl")
        (self.release / "micromamba").write_bytes(INSTALLER + b"\n")
        self.assert_gives_up("checksum")

    def test_says_what_to_install_when_the_download_fails(self):
        self.link("curl")
        self.assert_gives_up("Could not download")

    def test_says_what_to_install_without_a_downloader(self):
        self.assert_gives_up("Neither curl nor wget")

    def test_refuses_an_unknown_list(self):
        result = self.install("nothing")
        self.assertEqual(result.returncode, 2)
        self.assertIn("Usage", result.stderr)
