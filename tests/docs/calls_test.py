"""Runs the curl and grpcurl commands of the manual, and compares the replies they show.

examples/test.sh runs this, with grpcurl on the PATH and a server at MATAS_ADDRESS and
MATAS_HTTP_ADDRESS.
"""

import json
import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ADDRESSES = {"127.0.0.1:50051": "MATAS_ADDRESS", "127.0.0.1:8080": "MATAS_HTTP_ADDRESS"}
# A command with its continuation lines, and the reply if one follows.
CALL = re.compile(
    r"^(?:\$ |(?=grpcurl))((?:grp)?curl (?:.*\\\n)*.*)\n(\{\n(?: .*\n)*\}\n)?", re.MULTILINE
)


class CallsTest(unittest.TestCase):
    def check_page(self, page):
        calls = CALL.findall((ROOT / page).read_text(encoding="utf-8"))
        self.assertTrue(any(shown for _, shown in calls), f"{page} shows no reply")
        for command, shown in calls:
            with self.subTest(command):
                line = command.replace("\\\n", " ")
                for documented, variable in ADDRESSES.items():
                    line = line.replace(documented, os.environ[variable])
                words = shlex.split(line) + (["--noproxy", "*"] if line.startswith("curl") else [])
                done = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=120)
                self.assertEqual(done.returncode, 0, done.stderr)
                if shown:
                    self.assertEqual(json.loads(done.stdout), json.loads(shown))

    def test_readme(self):
        self.check_page("README.md")

    def test_api_guide(self):
        self.check_page("docs/api.md")

    def test_http(self):
        self.check_page("docs/http.md")

    def test_clocks(self):
        self.check_page("docs/clocks.md")


if __name__ == "__main__":
    unittest.main()
