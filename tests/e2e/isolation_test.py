"""Callers who hold too much. Memory is judged by the process's size, and harm by a bystander."""

import base64
import contextlib
import unittest

import grpc

from tests.e2e.raw_client import RawConnection
from tests.e2e.support import Server, encode, game, wait_until

LIMIT_MIB = 32
FLAGS = (f"--request_memory_mib={LIMIT_MIB}", "--search_threads=1", "--rules_threads=1")
LONGEST_GAME = game(["g1f3", "g8f6", "f3g1", "f6g8"] * 5000, ruleset="ANALYSIS")


def formula_mib(connections):
    """As docs/operations.md gives it, for one rules worker and one small search at a time."""
    return 32 + 1.5 * LIMIT_MIB + 24 + 4 + connections * 25 / 1024


def import_of(pgn):
    return encode("ImportPgn", pgn=base64.b64encode(pgn).decode())


class IsolationTest(unittest.TestCase):
    def assert_bystander_is_served(self, server):
        with server.connect() as channel:
            self.assertIn("status", server.call("GetStatus", channel=channel, game=game("e4")))
            self.assertIn(
                "move", server.call("FindBestMove", channel=channel, game=game(), level=1)
            )

    def assert_within_formula(self, server, connections):
        if not server.is_sanitized():
            self.assertLess(server.peak_mib(), formula_mib(connections))

    def flood(self, method, body, calls, withheld=0):
        """Eight connections each make so many calls, and read no reply."""
        with Server(*FLAGS) as server, contextlib.ExitStack() as crowd:
            for _ in range(8):
                connection = crowd.enter_context(RawConnection(server))
                for _ in range(calls):
                    connection.call(method, body, withheld)
                connection.sync()
                self.assert_bystander_is_served(server)
            self.assert_within_formula(server, connections=9)
            entry = server.wait_for_log("call shed")
            self.assertEqual((entry["level"], entry["method"]), ("warning", method))
            self.assertGreater(server.metric("matas_shed_calls_total", cause="memory"), 0)

            crowd.close()
            wait_until(lambda: server.metric("matas_request_memory_bytes") == 0)
            large = import_of(b"1. e4 *" + b" " * 10_000_000)
            self.assertEqual(len(server.call("ImportPgn", body=large)), 1)

    def test_unread_quick_replies(self):
        self.flood("ListLegalMoves", encode("ListLegalMoves", game=game()), calls=900)

    def test_paused_uploads(self):
        self.flood("ImportPgn", import_of(b" " * 15_000_000), calls=2, withheld=1)

    def test_of_many_uploads_on_one_connection_some_finish_and_the_rest_are_refused(self):
        body = import_of(b"1. e4 *" + b" " * 12_000_000)
        with Server("--request_memory_mib=64") as server:
            calls = [server.start("ImportPgn", body=body) for _ in range(24)]
            for call in calls:
                with contextlib.suppress(grpc.RpcError):
                    list(call)
            self.assertLessEqual({call.code().name for call in calls}, {"OK", "UNAVAILABLE"})
            self.assertIn(grpc.StatusCode.OK, [call.code() for call in calls])
            if not server.is_sanitized():
                self.assertLess(server.peak_mib(), 32 + 1.5 * 64 + 48)

    def test_unread_imports_that_swell_when_parsed(self):
        unknown_fields = b"\xf8\x7f\x00" * 100_000
        self.flood("ImportPgn", import_of(b"*\n" * 5000) + unknown_fields, calls=8)

    def test_unread_replies_that_dwarf_their_requests(self):
        self.flood("ReplayGame", encode("ReplayGame", game=LONGEST_GAME), calls=3)

    def test_compressed_requests_are_read_but_cannot_swell_past_the_limit(self):
        with Server(*FLAGS) as server:
            status = server.channel.unary_unary("/matas.v1.RulesService/GetStatus")
            body = encode("GetStatus", game=LONGEST_GAME)
            bomb = encode("GetStatus", text={"language": " " * 120_000_000})
            for compression in (grpc.Compression.Gzip, grpc.Compression.Deflate):
                self.assertEqual(status(body, compression=compression), status(body))
                error = status.future(bomb, compression=compression).exception()
                self.assertEqual(error.code(), grpc.StatusCode.RESOURCE_EXHAUSTED)
            self.assert_within_formula(server, connections=1)

    def test_a_caller_who_stops_reading_or_sending_is_cut_off(self):
        body = import_of(b"1. e4 e5 *\n" * 100_000)
        with Server("--stalled_reader_timeout=100ms") as server:
            for withheld in (0, 1):
                with RawConnection(server) as connection:
                    connection.call("ImportPgn", body, withheld)
                    connection.wait_for_end()
            self.assertEqual(server.metric("matas_shed_calls_total", cause="stalled_reader"), 2)

    def test_past_the_limit_of_connections_the_idlest_make_way(self):
        status = encode("GetStatus", game=game())
        with Server(*FLAGS, "--max_connections=500") as server, contextlib.ExitStack() as crowd:
            connections = []
            for _ in range(600):
                connections.append(crowd.enter_context(RawConnection(server, reply_window=1000)))
                connections[-1].call("GetStatus", status)
                connections[-1].wait_for_end()
            self.assertEqual(server.metric("matas_refused_connections_total"), 100)
            self.assert_bystander_is_served(server)
            connections[0].wait_for_close()
            connections[-1].sync()
            self.assert_within_formula(server, connections=500)
            warning = server.wait_for_log("connection dropped at --max_connections")
            self.assertEqual(warning["limit"], 500)
