"""SIGTERM, and connections that grow old."""

import time
import unittest

from tests.e2e.support import (
    NOT_SERVING,
    PATIENCE,
    SERVING,
    Failure,
    Server,
    game,
    saturated,
    to_dict,
    wait_until,
)


def start_search(server, **limits):
    call = server.start("FindBestMove", game=game(), limits=limits)
    wait_until(lambda: server.searches_begun() == 1)
    return call


class ShutdownTest(unittest.TestCase):
    def test_health_fails_first_while_calls_are_still_answered(self):
        flags = ("--drain_delay=1h", "--probe_listen=127.0.0.1:0")
        with Server(*flags) as server, server.connect(port="probe_port") as probe:
            self.assertEqual(server.health(channel=probe), SERVING)
            server.process.terminate()
            server.wait_for_log("draining")
            self.assertEqual(server.health(), NOT_SERVING)
            self.assertEqual(server.health("matas.v1.EngineService", probe), NOT_SERVING)
            self.assertIn("move", server.call("FindBestMove", game=game(), limits={"depth": 2}))

    def test_a_running_search_finishes(self):
        # On a slow machine a short search may be over before the signal is.
        for seconds in (0.5, 2, 8):
            with Server("--shutdown_grace=1h") as server:
                call = start_search(server, move_time=f"{seconds}s")
                server.process.terminate()
                server.wait_for_log("draining")
                was_running = not call.done()
                self.assertEqual(to_dict(call.result())["stats"]["stop_reason"], "STOP_REASON_TIME")
                self.assertEqual(server.process.wait(PATIENCE), 0)
            if was_running:
                return
        self.fail("every search ended before the shutdown began")

    def test_after_the_grace_a_search_answers_and_a_queued_one_is_sent_elsewhere(self):
        with (
            Server("--shutdown_grace=0", "--search_threads=1") as server,
            saturated(server) as running,
        ):
            queued = server.start("FindBestMove", game=game(), limits={"depth": 1000})
            wait_until(lambda: server.metric("matas_queued_jobs", pool="search") == 1)
            server.process.terminate()
            reasons = {to_dict(call.result())["stats"]["stop_reason"] for call in running}
            self.assertEqual(reasons, {"STOP_REASON_SHUTDOWN"})
            failure = Failure(queued.exception())
            self.assertEqual((failure.code, failure.reason), ("UNAVAILABLE", "SHUTTING_DOWN"))
            self.assertIn("RetryInfo", failure.details)

    def test_a_health_watcher_is_told_and_does_not_hold_the_server(self):
        with Server("--shutdown_grace=1h") as server:
            watch = server.channel.unary_stream("/grpc.health.v1.Health/Watch")(b"")
            self.assertEqual(next(watch), SERVING)
            server.process.terminate()
            self.assertEqual(next(watch), NOT_SERVING)
            self.assertEqual(server.process.wait(PATIENCE), 0)

    def test_an_old_connection_is_replaced_without_losing_a_call(self):
        with Server("--max_connection_age=200ms", "--log_calls=all") as server:
            peers = set()
            deadline = time.monotonic() + PATIENCE
            while len(peers) < 2 and time.monotonic() < deadline:
                server.call("FindBestMove", game=game(), limits={"move_time": "0.05s"})
                peers.add(server.wait_for_log("call")["peer"])
            self.assertEqual(len(peers), 2)
