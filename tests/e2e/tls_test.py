"""TLS, mutual TLS, certificate reload, and the plaintext port for probes."""

import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import grpc

from tests.e2e.support import BINARY, PATIENCE, SERVING, Server, game, wait_until


class TlsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.certificate = self.issue("server")
        self.flags = [
            f"--tls_cert_file={self.folder}/server.crt",
            f"--tls_key_file={self.folder}/server.key",
            "--probe_listen=127.0.0.1:0",
        ]

    def issue(self, name):
        """Writes NAME.key and a self-signed NAME.crt, and returns the certificate."""
        arguments = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
            f" -subj /CN={name} -addext subjectAltName=IP:127.0.0.1"
            f" -keyout {name}.key -out {name}.crt"
        )
        command = [Path(sys.executable).with_name("openssl"), *arguments.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        return (self.folder / f"{name}.crt").read_bytes()

    def client(self, name):
        certificate = self.issue(name)
        key = (self.folder / f"{name}.key").read_bytes()
        return grpc.ssl_channel_credentials(self.certificate, key, certificate)

    @staticmethod
    def answers(server, credentials, port="port"):
        with server.connect(credentials, port) as channel:
            return not server.start("GetStatus", channel=channel, game=game()).exception()

    def test_tls_shuts_out_plaintext_except_for_probes(self):
        with Server(*self.flags) as server, server.connect(port="probe_port") as probe:
            self.assertTrue(self.answers(server, grpc.ssl_channel_credentials(self.certificate)))
            self.assertFalse(self.answers(server, None))
            self.assertFalse(self.answers(server, None, "probe_port"))
            self.assertEqual(server.health("matas.v1.RulesService", probe), SERVING)

    def test_mutual_tls_needs_a_certificate_from_the_authority(self):
        friend, stranger = self.client("friend"), self.client("stranger")
        flags = [*self.flags, f"--tls_client_ca_file={self.folder}/friend.crt", "--log_calls=all"]
        with Server(*flags) as server:
            self.assertTrue(self.answers(server, friend))
            self.assertEqual(server.wait_for_log("call")["client_subject"], "CN=friend")
            self.assertFalse(self.answers(server, stranger))
            self.assertFalse(self.answers(server, grpc.ssl_channel_credentials(self.certificate)))

    def test_a_renewed_certificate_is_used_without_a_restart(self):
        old = grpc.ssl_channel_credentials(self.certificate)
        with Server(*self.flags, "--tls_reload_interval=1s", credentials=old) as server:
            self.assertEqual(server.health(), SERVING)
            new = grpc.ssl_channel_credentials(self.issue("server"))
            wait_until(lambda: self.answers(server, new))
            self.assertFalse(self.answers(server, old))
            self.assertEqual(server.health(), SERVING)

    def test_a_bad_file_at_reload_leaves_the_last_good_ones_in_use(self):
        friend = self.client("friend")
        flags = [*self.flags, f"--tls_client_ca_file={self.folder}/friend.crt"]
        with Server(*flags, "--tls_reload_interval=1s") as server:
            expiry = server.metric("matas_tls_certificate_expiry_timestamp_seconds")
            self.assertAlmostEqual(expiry, time.time() + 2 * 24 * 3600, delta=3600)
            for name, spoilt, flag in (
                ("server.key", b"", "--tls_key_file"),
                ("server.crt", self.certificate + self.certificate[:200], "--tls_cert_file"),
                ("server.key", (self.folder / "friend.key").read_bytes(), "--tls_key_file"),
                ("friend.crt", b"\0junk", "--tls_client_ca_file"),
            ):
                good = (self.folder / name).read_bytes()
                (self.folder / name).write_bytes(spoilt)
                while flag not in server.wait_for_log("keeping the last good TLS files")["error"]:
                    pass
                self.assertTrue(self.answers(server, friend))
                (self.folder / name).write_bytes(good)
            self.assertGreaterEqual(server.metric("matas_tls_reload_failures_total"), 4)

    def test_unusable_files_stop_the_start(self):
        self.issue("other")
        for flag, file in (
            ("--tls_cert_file", "missing.crt"),
            ("--tls_cert_file", "server.key"),
            ("--tls_key_file", "other.key"),
            ("--tls_client_ca_file", "other.key"),
        ):
            command = [BINARY, "--listen=127.0.0.1:0", *self.flags, f"{flag}={self.folder / file}"]
            result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, f"{flag}: cannot read .*{file}")
