"""FindBestMove, as a client sees it."""

from tests.e2e.support import Server, ServerTest, game, to_dict, wait_until

ENDLESS = {"game": game("e4 e5"), "limits": {"depth": 1000}}


class FindBestMoveTest(ServerTest):
    flags = ("--search_threads=2", "--default_search_nodes=5000")

    def test_scores_are_from_whites_side(self):
        reply = self.server.call("FindBestMove", game=game("f3 e5 g4"))
        self.assertEqual(reply["move"]["san"], "Qh4#")
        self.assertEqual(
            reply["lines"][0]["score"], {"mate_in": -1, "white_win_percent": 0, "exact": True}
        )

    def test_the_servers_node_budget_stops_a_search_without_limits(self):
        stats = self.server.call("FindBestMove", game=game())["stats"]
        self.assertEqual((stats["stop_reason"], stats["nodes"]), ("STOP_REASON_LIMIT", "5000"))

    def test_concurrent_searches_give_the_same_answer(self):
        calls = [self.server.start("FindBestMove", game=game("d4"), line_count=2) for _ in range(6)]
        replies = [call.result() for call in calls]
        for reply in replies:
            reply.stats.ClearField("elapsed")
        self.assertEqual(replies, replies[:1] * 6)

    def test_time_limits_stop_a_search(self):
        for limits in ({"move_time": "0.01s"}, {"clock": {"remaining": "0.2s"}}):
            stats = self.server.call("FindBestMove", game=game(), limits=limits)["stats"]
            self.assertEqual(stats["stop_reason"], "STOP_REASON_TIME")

    def test_a_cancelled_search_stops(self):
        call = self.server.start("FindBestMove", timeout=None, **ENDLESS)
        wait_until(lambda: self.server.metric("matas_busy_workers", pool="search") == 1)
        call.cancel()
        wait_until(lambda: self.server.metric("matas_calls_total", code="CANCELLED") == 1)
        wait_until(lambda: self.server.metric("matas_busy_workers", pool="search") == 0)

    def test_a_search_answers_before_its_deadline(self):
        # On a busy machine the reply may come too late, so a longer deadline gets its turn.
        for timeout in (0.3, 1, 3, 3, 3, 3, 3, 3):
            call = self.server.start("FindBestMove", timeout=timeout, **ENDLESS)
            if not call.exception():
                break
        self.assertEqual(to_dict(call.result())["stats"]["stop_reason"], "STOP_REASON_DEADLINE")

    def test_a_caller_without_a_deadline_gets_the_servers_limit(self):
        with Server("--max_search_time=20ms") as server:
            stats = server.call("FindBestMove", timeout=None, **ENDLESS)["stats"]
        self.assertEqual(stats["stop_reason"], "STOP_REASON_SERVER_LIMIT")
