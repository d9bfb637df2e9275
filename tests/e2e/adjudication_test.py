"""Adjudicate, as a client sees it."""

import chess

from tests.e2e.support import ServerTest, game

BARE_WHITE_KING = "r3k3/8/8/8/8/8/8/4K3 b - - 0 40"
ONE_PLY_FROM_THREEFOLD = game("Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1", ruleset="OVER_THE_BOARD")


def request(sent, event, player="UNSPECIFIED", **more):
    return {"game": sent, "event": f"GAME_EVENT_{event}", "player": f"COLOR_{player}", **more}


class AdjudicationTest(ServerTest):
    def rule(self, *args, **more):
        return self.server.call("Adjudicate", **request(*args, **more))

    def assert_outcome(self, reply, result, termination):
        self.assertEqual(reply["outcome"]["result"], f"GAME_RESULT_{result}")
        written = {"WHITE_WINS": "1-0", "BLACK_WINS": "0-1", "DRAW": "1/2-1/2"}
        self.assertEqual(reply["outcome"]["pgn_result"], written[result])
        self.assertEqual(reply["outcome"]["termination"], f"TERMINATION_{termination}")
        self.assertEqual(reply["message"], reply["outcome"]["message"])

    def test_a_flag_fall_loses_with_a_helpmate_to_show_why(self):
        for fen in (chess.STARTING_FEN, "8/8/3k4/2p5/8/8/8/KN6 b - - 0 60"):
            reply = self.rule(game(fen=fen), "FLAG_FALL", "BLACK")
            self.assert_outcome(reply, "WHITE_WINS", "FLAG_FALL")
            self.assertEqual(reply["winnability"], "WINNABILITY_WINNABLE")
            board = chess.Board(fen)
            for move in reply["helpmate"]:
                board.push_uci(move)
            self.assertEqual(board.result(), "1-0")

    def test_a_flag_fall_draws_if_the_opponent_cannot_mate(self):
        for fen in (BARE_WHITE_KING, "7k/6Q1/8/8/8/8/8/K7 b - - 0 60"):
            reply = self.rule(game(fen=fen), "FLAG_FALL", "BLACK")
            self.assert_outcome(reply, "DRAW", "FLAG_FALL")
            self.assertEqual(reply["winnability"], "WINNABILITY_UNWINNABLE")
            self.assertEqual(reply["helpmate"], [])

    def test_a_resignation_depends_on_the_ruleset(self):
        online = self.rule(game(fen=BARE_WHITE_KING), "RESIGNATION", "BLACK")
        self.assert_outcome(online, "WHITE_WINS", "RESIGNATION")
        self.assertEqual(online["winnability"], "WINNABILITY_UNSPECIFIED")
        sent = game(fen=BARE_WHITE_KING, ruleset="OVER_THE_BOARD")
        self.assert_outcome(self.rule(sent, "RESIGNATION", "BLACK"), "DRAW", "RESIGNATION")

    def test_an_agreement_needs_no_player(self):
        self.assert_outcome(self.rule(game("d4 d5"), "DRAW_AGREEMENT"), "DRAW", "AGREEMENT")

    def test_a_claim_takes_its_move_in_either_notation(self):
        for move in ("Nb8", "c6b8"):
            reply = self.rule(ONE_PLY_FROM_THREEFOLD, "DRAW_CLAIM", "BLACK", intended_move=move)
            self.assert_outcome(reply, "DRAW", "THREEFOLD_REPETITION")

    def test_each_refusal_says_why_in_both_languages(self):
        mate_in_one = game(fen="7k/8/6K1/8/8/8/8/R7 w - - 99 70", ruleset="OVER_THE_BOARD")
        for sent, event, player, move, english, lithuanian in (
            (game("d4"), "DRAW_AGREEMENT", "WHITE", "", "both players", "abu žaidėjai"),
            (ONE_PLY_FROM_THREEFOLD, "DRAW_CLAIM", "WHITE", "Nc3", "turn", "eilė"),
            (ONE_PLY_FROM_THREEFOLD, "DRAW_CLAIM", "BLACK", "", "(so far: 2)", "(kol kas – 2)"),
            (ONE_PLY_FROM_THREEFOLD, "DRAW_CLAIM", "BLACK", "a6", "(with it: 1)", "(po jo būtų 1)"),
            (mate_in_one, "DRAW_CLAIM", "WHITE", "Ra8", "checkmate", "matą"),
        ):
            for language, words in (("en", english), ("lt", lithuanian)):
                with self.subTest(words):
                    text = {"language": language}
                    reply = self.rule(sent, event, player, intended_move=move, text=text)
                    self.assertNotIn("outcome", reply)
                    self.assertIn(words, reply["message"])

    def test_a_game_that_has_ended_keeps_its_outcome(self):
        mated = game("f3 e5 g4 Qh4#")
        self.assert_outcome(self.rule(mated, "FLAG_FALL", "BLACK"), "BLACK_WINS", "CHECKMATE")
        reply = self.rule(mated, "DRAW_CLAIM", "WHITE", intended_move="a3")
        self.assert_outcome(reply, "BLACK_WINS", "CHECKMATE")

    def test_an_illegal_intended_move_is_explained(self):
        claim = request(game("e4"), "DRAW_CLAIM", "BLACK", intended_move="Ra6")
        failure = self.server.fail("Adjudicate", **claim)
        self.assertEqual(failure.reason, "ILLEGAL_MOVE")
        self.assertIn("intended_move", failure.message)
        rejection = failure.details["MoveRejection"]
        self.assertEqual(rejection["reason"], "REJECTION_REASON_PATH_BLOCKED")

    def test_a_bad_field_is_named(self):
        for field, sent in (
            ("game", {"event": "GAME_EVENT_DRAW_AGREEMENT"}),
            ("event", request(game(), "UNSPECIFIED", "WHITE")),
            ("event", request(game(), "FLAG_FALL", "WHITE") | {"event": 99}),
            ("player", request(game(), "FLAG_FALL")),
            ("player", request(game(), "DRAW_AGREEMENT") | {"player": 99}),
            ("intended_move", request(game(), "RESIGNATION", "WHITE", intended_move="e4")),
        ):
            with self.subTest(sent):
                failure = self.server.fail("Adjudicate", **sent)
                self.assertEqual((failure.reason, failure.field), ("INVALID_FIELD", field))
