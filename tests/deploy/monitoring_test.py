"""The chart's dashboard and alerts name only metrics and labels that the server exports."""

import collections
import json
import re
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path

from tests.e2e.support import PATIENCE, Server

FILES = Path("deploy/helm/matas/files")
# Prometheus adds these when it scrapes.
TARGET_LABELS = {"namespace", "job", "pod"}
METRIC = r"\bmatas_\w+"


def exported_labels():
    """Maps each metric to its labels' names. Some are exported only with TLS."""
    with tempfile.TemporaryDirectory() as folder:
        arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=matas"
        command = [Path(sys.executable).with_name("openssl"), *arguments.split()]
        command += ["-keyout", "key", "-out", "cert"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with Server(f"--tls_cert_file={folder}/cert", f"--tls_key_file={folder}/key") as server:
            url = f"http://127.0.0.1:{server.ports['metrics_port']}/metrics"
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(url, timeout=PATIENCE) as page:
                text = page.read().decode()
    labels = collections.defaultdict(set)
    for name, rest in re.findall(rf"^({METRIC})(.*)", text, re.MULTILINE):
        labels[name] |= set(re.findall(r'(\w+)="', rest))
    return dict(labels)


def labels_in(query):
    """Those that it matches, groups by, or prints."""
    names = re.findall(r'(\w+)(?:=~?|!=)"', query) + re.findall(r"{{ ?(?:\$labels\.)?(\w+)", query)
    for group in re.findall(r"\bby \(([^)]*)\)", query):
        names += group.split(", ")
    return set(names)


class MonitoringTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.exported = exported_labels()

    def check(self, queries):
        self.assertGreater(len(queries), 3)
        for query in queries:
            with self.subTest(query):
                metrics = set(re.findall(METRIC, query))
                self.assertLessEqual(metrics, self.exported.keys())
                known = TARGET_LABELS.union(*(self.exported[name] for name in metrics))
                self.assertLessEqual(labels_in(query), known)

    def test_dashboard(self):
        dashboard = json.loads((FILES / "dashboard.json").read_text())
        targets = [target for panel in dashboard["panels"] for target in panel["targets"]]
        variables = [variable["query"] for variable in dashboard["templating"]["list"]]
        self.check([f"{target['expr']} {target['legendFormat']}" for target in targets] + variables)

    def test_alerts(self):
        self.check((FILES / "alerts.yaml").read_text().split("- alert:")[1:])
