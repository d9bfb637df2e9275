"""More work than the server can take."""

import base64
import collections
import contextlib
import os
import unittest
from pathlib import Path

from tests.e2e.support import (
    ENDLESS,
    LONG_SLOTS,
    SERVING,
    Failure,
    Server,
    game,
    saturated,
    to_dict,
    wait_until,
)

SMALL_WINDOW = [("grpc.http2.bdp_probe", 0)]


class OverloadTest(unittest.TestCase):
    def test_the_excess_is_turned_away_with_pushback_and_rules_go_on(self):
        with Server("--search_threads=1", "--max_queue_wait=3s") as server, saturated(server):
            calls = [server.start("FindBestMove", timeout=None, **ENDLESS) for _ in range(50)]
            self.assertIn("status", server.call("GetStatus", game=game()))
            self.assertEqual(server.health(), SERVING)
            failures = [Failure(call.exception()) for call in calls]
            self.assertEqual(server.metric("matas_shed_calls_total", method="FindBestMove"), 50)
            self.assertEqual(
                server.metric("matas_queue_wait_seconds_count", pool="search"), LONG_SLOTS
            )
        self.assertEqual({(f.code, f.reason) for f in failures}, {("UNAVAILABLE", "OVERLOADED")})
        delays = [int(failure.trailers["grpc-retry-pushback-ms"]) for failure in failures]
        self.assertGreater(len(set(delays)), 10)
        self.assertEqual(failures[0].details["RetryInfo"]["retry_delay"], f"0.{delays[0]}s")

    def test_a_cancelled_call_leaves_the_queue_unstarted(self):
        with Server("--search_threads=1") as server, saturated(server):
            call = server.start("FindBestMove", **ENDLESS)
            wait_until(lambda: server.metric("matas_queued_jobs", pool="search") == 1)
            call.cancel()
            wait_until(lambda: server.metric("matas_queued_jobs", pool="search") == 0)
            self.assertEqual(
                server.metric("matas_queue_wait_seconds_count", pool="search"), LONG_SLOTS
            )

    def test_endless_searches_hold_up_neither_a_game_nor_a_review_nor_another_caller(self):
        with (
            Server("--search_threads=1") as server,
            saturated(server) as endless,
            server.connect() as other,
        ):
            self.assertIn("move", server.call("FindBestMove", game=game(), level=3))
            review = server.call("ReviewGame", game=game("e4 e5"), nodes_per_move=500)
            self.assertIn("summary", review[-1])
            self.assertFalse(any(call.done() for call in endless))

            analysis = server.start("Analyze", channel=other, **ENDLESS)
            self.assertTrue(next(analysis).lines)
            wait_until(lambda: any(call.done() for call in endless))
            (displaced,) = (to_dict(call.result()) for call in endless if call.done())
            self.assertEqual(displaced["stats"]["stop_reason"], "STOP_REASON_SERVER_LIMIT")

    def test_a_search_by_nodes_gives_the_same_lines_however_often_it_is_paused(self):
        request = {"game": game("e4 c5"), "limits": {"nodes": 30_000}}
        with Server("--search_threads=1") as server:
            alone = server.call("FindBestMove", **request)
            with saturated(server, count=2):
                self.assertEqual(server.call("FindBestMove", **request)["lines"], alone["lines"])

    def test_workers_rank_below_the_threads_that_answer_rules_calls(self):
        with Server() as server:
            server.call("FindBestMove", game=game(), limits={"depth": 1})
            server.call("ImportPgn", pgn="")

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
