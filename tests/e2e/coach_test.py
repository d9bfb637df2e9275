"""Levels, Analyze, ReviewGame and GetHint, as a client sees them."""

import io
import itertools

import chess
import chess.pgn

from tests.e2e.support import ServerTest, game, wait_until

SCHOLARS_MATE = game("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")


class CoachTest(ServerTest):
    flags = ("--search_threads=1", "--default_search_nodes=5000", "--max_review_nodes=4000000000")

    def review(self, **request):
        return self.server.call("ReviewGame", game=SCHOLARS_MATE, nodes_per_move=3000, **request)

    def test_a_seed_replays_a_game_at_a_level(self):
        def play(seed):
            board = chess.Board()
            while board.ply() < 12 and not board.is_game_over():
                so_far = game(move.uci() for move in board.move_stack)
                reply = self.server.call("FindBestMove", game=so_far, level=6, seed=seed)
                board.push_uci(reply["move"]["uci"])
            return board.move_stack

        self.assertEqual(play(-7), play(-7))
        self.assertNotEqual(play(-7), play(8))

    def test_analysis_ends_with_what_find_best_move_gives(self):
        request = {"game": game("e4 c5"), "limits": {"depth": 6}, "line_count": 3}
        updates = self.server.call("Analyze", **request)
        depths = [update["stats"]["depth"] for update in updates]
        self.assertEqual(depths, sorted(depths))
        self.assertEqual(updates[-1]["stats"]["stop_reason"], "STOP_REASON_LIMIT")
        self.assertEqual(updates[-1]["lines"], self.server.call("FindBestMove", **request)["lines"])

    def test_analysis_streams_while_it_searches_and_stops_when_cancelled(self):
        call = self.server.start("Analyze", game=game(), limits={"depth": 1000})
        self.assertTrue(next(call).lines)
        call.cancel()
        wait_until(lambda: self.server.metric("matas_busy_workers", pool="search") == 0)

    def test_analysis_refuses_a_game_that_has_ended(self):
        self.assertEqual(self.server.fail("Analyze", game=SCHOLARS_MATE).reason, "GAME_OVER")

    def test_a_review_has_a_verdict_for_each_move_and_then_a_summary(self):
        *items, last = self.review()
        reviews = [item["review"] for item in items]
        self.assertEqual([review["ply"] for review in reviews], list(range(7)))
        self.assertEqual(reviews[5]["judgement"], "JUDGEMENT_BLUNDER")
        self.assertEqual([move["san"] for move in reviews[5]["refutation"]], ["Qxf7#"])
        self.assertEqual(
            reviews[6]["score_after"], {"mate_in": 0, "white_win_percent": 100, "exact": True}
        )
        for earlier, later in itertools.pairwise(reviews):
            self.assertEqual(earlier["score_after"], later["score_before"])
        black = last["summary"]["black"]
        self.assertEqual((black["move_count"], black["blunder_count"]), (3, 1))
        mean = sum(review["accuracy_percent"] for review in reviews[1::2]) / 3
        self.assertAlmostEqual(black["accuracy_percent"], mean)

    def test_a_review_becomes_pgn_that_others_can_read(self):
        *items, last = self.review(include_pgn=True)
        text = self.server.call("ExportPgn", pgn_game=last["summary"]["pgn_game"])["pgn"]
        record = chess.pgn.read_game(io.StringIO(text))
        self.assertEqual((record.errors, record.headers["Result"]), ([], "1-0"))
        blunder = list(record.mainline())[5]
        self.assertEqual((blunder.nags, blunder.eval().white().mate()), ({4}, 1))
        self.assertEqual(blunder.parent.variations[1].uci(), items[5]["review"]["best"]["uci"])

    def test_a_review_resumes(self):
        self.assertEqual(self.review(first_ply=4)[:-1], self.review()[4:-1])
        (only,) = self.review(first_ply=7)
        self.assertEqual(only["summary"]["white"]["move_count"], 0)

    def test_a_review_names_the_field_at_fault(self):
        for field, value, reason in (
            ("first_ply", -1, "INVALID_FIELD"),
            ("first_ply", 8, "INVALID_FIELD"),
            ("nodes_per_move", -1, "INVALID_FIELD"),
            ("nodes_per_move", 4_000_000_000 // 7 + 1, "LIMIT_EXCEEDED"),
            ("nodes_per_move", 2**63 - 1, "LIMIT_EXCEEDED"),
        ):
            failure = self.server.fail("ReviewGame", game=SCHOLARS_MATE, **{field: value})
            self.assertEqual((failure.reason, failure.field), (reason, field))
        self.assertEqual(failure.metadata["limit"], "4000000000")

    def test_a_review_does_not_hold_up_a_move(self):
        review = self.server.start("ReviewGame", game=game("e4"), nodes_per_move=4_000_000_000)
        wait_until(lambda: self.server.metric("matas_busy_workers", pool="search") == 1)
        self.assertIn("move", self.server.call("FindBestMove", game=game(), level=3))
        self.assertFalse(review.done())
        review.cancel()
        wait_until(lambda: self.server.metric("matas_busy_workers", pool="search") == 0)

    def test_a_hint_honours_touch_move_and_explains_itself(self):
        request = {"game": game("e4 e5 Nf3 Nc6 Bc4 Bc5"), "touched_squares": ["e1", "h1"]}
        reply = self.server.call("GetHint", **request)
        self.assertEqual(reply["move"]["san"], "O-O")
        self.assertIn(
            {
                "kind": "TIP_KIND_KING_SAFETY",
                "message": "Keep your king safe: castling puts your king on g1, behind your pawns.",
                "squares": ["f1", "g1", "f2", "g2", "h2"],
                "motifs": [],
            },
            reply["tips"],
        )
