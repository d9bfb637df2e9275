"""More work, and larger requests, than the server can take."""

import base64
import collections
import contextlib
import os
import unittest
from pathlib import Path

from tests.e2e.support import SERVING, Failure, Server, encode, game, wait_until

ENDLESS = {"game": game(), "limits": {"depth": 1000}}
SMALL_WINDOW = [("grpc.http2.bdp_probe", 0)]


@contextlib.contextmanager
def searching(server):
    """Keeps one search worker busy."""
    call = server.start("FindBestMove", **ENDLESS)
    wait_until(lambda: server.metric("matas_queue_wait_seconds_count", pool="search") == 1)
    yield
    call.cancel()


class OverloadTest(unittest.TestCase):
    def test_the_excess_is_turned_away_with_pushback_and_rules_go_on(self):
        with Server("--search_threads=1", "--max_queue_wait=1s") as server, searching(server):
            calls = [server.start("FindBestMove", timeout=None, **ENDLESS) for _ in range(50)]
            self.assertIn("status", server.call("GetStatus", game=game()))
            self.assertEqual(server.health(), SERVING)
            failures = [Failure(call.exception()) for call in calls]
            self.assertEqual(server.metric("matas_shed_calls_total", method="FindBestMove"), 50)
            self.assertEqual(server.metric("matas_queue_wait_seconds_count", pool="search"), 1)
        self.assertEqual({(f.code, f.reason) for f in failures}, {("UNAVAILABLE", "OVERLOADED")})
        delays = [int(failure.trailers["grpc-retry-pushback-ms"]) for failure in failures]
        self.assertGreater(len(set(delays)), 10)
        self.assertEqual(failures[0].details["RetryInfo"]["retry_delay"], f"0.{delays[0]}s")

    def test_a_cancelled_call_leaves_the_queue_unstarted(self):
        with Server("--search_threads=1") as server, searching(server):
            call = server.start("FindBestMove", **ENDLESS)
            wait_until(lambda: server.metric("matas_queued_jobs", pool="search") == 1)
            call.cancel()
            wait_until(lambda: server.metric("matas_queued_jobs", pool="search") == 0)
            self.assertEqual(server.metric("matas_queue_wait_seconds_count", pool="search"), 1)

    def test_workers_rank_below_the_threads_that_answer_rules_calls(self):
        with Server() as server:

            def niceness():
                found = collections.defaultdict(set)
                for task in Path(f"/proc/{server.process.pid}/task").iterdir():
                    with contextlib.suppress(OSError):  # gRPC's threads come and go.
                        name = (task / "comm").read_text().strip()
                        found[name].add(os.getpriority(os.PRIO_PROCESS, int(task.name)))
                return found["search"], found["rules"], found["event_engine"]

            own = os.getpriority(os.PRIO_PROCESS, 0)
            wait_until(lambda: niceness() == ({min(own + 10, 19)}, {min(own + 5, 19)}, {own}))


class StreamTest(unittest.TestCase):
    def test_small_replies_leave_without_other_traffic_to_push_them(self):
        pgn = base64.b64encode(b"1. e4 *\n" * 3).decode()
        with Server("--keepalive_time=1h") as server, server.connect(options=SMALL_WINDOW) as quiet:
            for _ in range(100):
                self.assertEqual(len(list(server.start("ImportPgn", channel=quiet, pgn=pgn))), 3)


class MemoryTest(unittest.TestCase):
    def test_large_requests_are_refused_past_the_limit_and_small_ones_are_not(self):
        large = encode("FindBestMove", game=game(), text={"language": "x" * (7 << 20)})
        with Server("--search_threads=1", "--request_memory_mib=64") as server, searching(server):
            held = []
            for count in range(1, 7):
                held.append(server.start("FindBestMove", body=large))
                wait_until(lambda count=count: server.metric("matas_queued_jobs") == count)
            self.assertGreater(server.metric("matas_request_memory_bytes"), 42 << 20)
            self.assertEqual(server.fail("FindBestMove", body=large).reason, "OVERLOADED")
            self.assertEqual(server.metric("matas_shed_calls_total", cause="memory"), 1)
            self.assertIn("plies", server.call("ReplayGame", game=game("e4")))
            for call in held:
                call.cancel()
            wait_until(lambda: server.metric("matas_request_memory_bytes") < 1 << 20)

    def test_a_stream_that_nobody_reads_is_cut_off_and_frees_its_memory(self):
        pgn = base64.b64encode(b"1. e4 e5 2. Nf3 Nc6 *\n" * 100_000).decode()
        with (
            Server("--stalled_reader_timeout=100ms") as server,
            server.connect(options=SMALL_WINDOW) as channel,
        ):
            unread = server.start("ImportPgn", timeout=None, channel=channel, pgn=pgn)
            wait_until(lambda: server.metric("matas_shed_calls_total", cause="stalled_reader") == 1)
            wait_until(lambda: server.metric("matas_request_memory_bytes") == 0)
            self.assertEqual(server.metric("matas_calls_total", method="ImportPgn", code="OK"), 0)
            unread.cancel()

    def test_unread_streams_leave_room_for_games(self):
        pgn = base64.b64encode(b"1. e4 {" + b"x" * 200_000 + b"} *").decode()
        with (
            Server("--request_memory_mib=32", "--stalled_reader_timeout=1h") as server,
            server.connect(
                options=[*SMALL_WINDOW, ("grpc.http2.lookahead_bytes", 1024)]
            ) as channel,
        ):
            body = encode("ImportPgn", pgn=pgn)
            unread = [server.start("ImportPgn", body=body, channel=channel) for _ in range(160)]
            wait_until(lambda: server.metric("matas_shed_calls_total", cause="memory") >= 80)
            wait_until(lambda: server.metric("matas_queued_jobs") == 0)
            self.assertLess(server.metric("matas_request_memory_bytes"), 26 << 20)
            self.assertIn("move", server.call("FindBestMove", game=game(), limits={"depth": 1}))
            for call in unread:
                call.cancel()
