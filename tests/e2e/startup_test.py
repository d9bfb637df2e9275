"""Flags, variables, refusals to start, and what an operator sees of a running server."""

import os
import socket
import subprocess
import unittest

import grpc

from tests.e2e.support import BINARY, PATIENCE, SERVING, Server, ServerTest, game


def run(*flags, env=None):
    command = [BINARY, "--listen=127.0.0.1:0", *flags]
    env = os.environ | (env or {})
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=PATIENCE)


class StartTest(unittest.TestCase):
    def assert_refused(self, complaint, *flags, env=None):
        result = run(*flags, env=env)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(complaint, result.stderr)

    def test_version(self):
        result = run("--version")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, r"^matas \d+\.\d+\.\d+ \(engine .+\)\n$")

    def test_a_bad_flag_is_named(self):
        self.assert_refused("search_thread", "--search_thread=2")
        self.assert_refused("--search_threads must be", "--search_threads=-2")
        self.assert_refused("--services must be one of rules, engine", "--services=rules,coach")
        self.assert_refused("--services must name", "--services=")
        self.assert_refused("--log_level must be", "--log_level=loud")
        self.assert_refused("unexpected argument 'rules'", "rules")
        self.assert_refused("MATAS_DRAIN_DELAY", env={"MATAS_DRAIN_DELAY": "5"})

    def test_a_taken_port_is_not_shared(self):
        with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
            address = f"127.0.0.1:{taken.getsockname()[1]}"
            for flag in ("--listen", "--probe_listen", "--metrics_listen"):
                self.assert_refused(f"{flag}: cannot listen on {address}", f"{flag}={address}")

    def test_a_flag_beats_a_variable_and_a_misspelt_variable_is_reported(self):
        env = {
            "MATAS_SEARCH_THREADS": "3",
            "MATAS_RULES_THREADS": "4",
            "MATAS_RULE_THREADS": "4",
            "MATAS_PORT": "tcp://matas:50051",
        }
        with Server("--rules_threads=5", env=env) as server:
            self.assertEqual(server.metric("matas_workers", pool="search"), 3)
            self.assertEqual(server.metric("matas_workers", pool="rules"), 5)
        ignored = [entry["variable"] for entry in server.log if "variable" in entry]
        self.assertEqual(ignored, ["MATAS_RULE_THREADS"])

    def test_one_service_can_be_served_alone(self):
        with Server("--services=rules") as server:
            self.assertEqual(server.health("matas.v1.RulesService"), SERVING)
            self.assertRaises(grpc.RpcError, server.health, "matas.v1.EngineService")
            self.assertEqual(server.fail("FindBestMove", game=game()).code, "UNIMPLEMENTED")
        with Server("--services=engine") as server:
            self.assertIn("move", server.call("FindBestMove", game=game(), limits={"depth": 1}))
            self.assertEqual(server.fail("GetStatus", game=game()).code, "UNIMPLEMENTED")


class TelemetryTest(ServerTest):
    flags = ("--log_calls=failed",)

    def test_calls_and_nodes_are_counted(self):
        reply = self.server.call("FindBestMove", game=game(), limits={"depth": 4})
        self.server.fail("GetStatus")
        metric = self.server.metric
        self.assertEqual(metric("matas_calls_total", method="FindBestMove", code="OK"), 1)
        self.assertEqual(
            metric("matas_calls_total", method="GetStatus", code="INVALID_ARGUMENT"), 1
        )
        self.assertEqual(metric("matas_call_duration_seconds_count", method="FindBestMove"), 1)
        self.assertEqual(metric("matas_queue_wait_seconds_count", pool="search"), 1)
        self.assertEqual(metric("matas_search_nodes_total"), int(reply["stats"]["nodes"]))
        self.assertEqual(metric("matas_build_info"), 1)
        self.assertGreaterEqual(metric("exposer_scrapes_total"), 6)

    def test_a_callers_text_stays_text_in_the_log(self):
        self.server.call("ApplyMove", game=game(), move="e4")
        failure = self.server.fail("ApplyMove", game=game(), move='"}\n{"level":"error')
        while (entry := self.server.wait_for_log("call"))["method"] != "ApplyMove":
            pass
        self.assertEqual((entry["level"], entry["reason"]), ("info", "ILLEGAL_MOVE"))
        self.assertEqual(entry["error"], failure.message)

    def test_reflection_describes_every_service(self):
        path = "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo"
        for name, method in (
            (b"matas.v1.RulesService", b"ApplyMove"),
            (b"matas.v1.EngineService", b"FindBestMove"),
            (b"grpc.health.v1.Health", b"Watch"),
        ):
            file_containing_symbol = b"\x22" + bytes([len(name)]) + name
            (reply,) = self.server.channel.stream_stream(path)(iter([file_containing_symbol]))
            self.assertIn(method, reply)
