"""RulesService, as a client sees it."""

import random

import chess

from tests.e2e.support import ServerTest, game

LITHUANIAN = {"language": "lt-LT", "piece_letters": "PIECE_LETTERS_LITHUANIAN"}
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]


class PlayTest(ServerTest):
    def play_at_random(self, sent, board, chance):
        while True:
            move = chance.choice(list(board.legal_moves))
            san = board.san(move)
            text = chance.choice([san, move.uci()])
            reply = self.server.call(
                "ApplyMove", game=sent, move=text, include_legal_moves=True, include_legal_uci=True
            )
            board.push(move)
            sent = reply["game"]
            self.assertEqual(reply["move"]["san"], san)
            self.assertEqual(reply["status"]["fen"], board.fen())
            self.assertEqual(sent["moves"], [played.uci() for played in board.move_stack])
            listed = [legal["uci"] for legal in reply["legal_moves"]]
            self.assertEqual(reply["legal_uci"], listed)
            if "outcome" in reply["status"]:
                self.assertTrue(board.is_game_over(claim_draw=True))
                self.assertEqual(listed, [])
                return
            self.assertEqual(listed, sorted(legal.uci() for legal in board.legal_moves))

    def test_a_whole_game_agrees_with_python_chess(self):
        sent = self.server.call("GetStartingPosition")["game"]
        self.play_at_random(sent, chess.Board(), random.Random(1))

    def test_a_whole_game_of_chess960_agrees_with_python_chess(self):
        sent = self.server.call("GetStartingPosition", chess960_index=0)["game"]
        self.play_at_random(sent, chess.Board.from_chess960_pos(0), random.Random(2))

    def test_the_longest_game_is_replayed_within_the_default_reply_size(self):
        crowded = "r1b1k1n1/1p1p1p1p/p1p1p1p1/1n1q1b1r/R1B1Q1N1/1P1P1P1P/P1P1P1P1/1B1K1R1N w - -"
        moves = ["h1f2", "g8e7", "f2h1", "e7g8"] * 5000
        sent = game(moves, f"{crowded} 900000000 900000000", "ANALYSIS")
        sent["time_control"] = {"stages": [{"time": "31535999.999s", "increment": "20000.999s"}]}
        text = {"piece_letters": "PIECE_LETTERS_FIGURINE", "language": "lt", "describe_moves": True}
        reply = self.server.start("ReplayGame", game=sent, text=text).result()
        self.assertEqual(len(reply.plies), 20_000)
        self.assertEqual(reply.status.repetition_count, 5001)

    def test_a_long_history_gives_the_same_answer_from_the_rules_pool(self):
        before = self.server.metric("matas_queue_wait_seconds_count", pool="rules")
        short, long = (
            self.server.call("ListLegalMoves", game=game(SHUFFLE * count, ruleset="ANALYSIS"))
            for count in (1, 1000)
        )
        self.assertEqual(short["moves"], long["moves"])
        after = self.server.metric("matas_queue_wait_seconds_count", pool="rules")
        self.assertEqual(after - before, 1)

    def test_a_player_reads_lithuanian(self):
        reply = self.server.call("ApplyMove", game=game(), localized_move="Žf3", text=LITHUANIAN)
        self.assertEqual((reply["move"]["san"], reply["move"]["localized_san"]), ("Nf3", "Žf3"))


class ErrorTest(ServerTest):
    def test_an_illegal_move_carries_its_rejection(self):
        request = {"game": game("e4 e5 d4 Bb4+ Nc3 a6"), "move": "Nd5", "text": LITHUANIAN}
        failure = self.server.fail("ApplyMove", **request)
        self.assertEqual((failure.code, failure.reason), ("INVALID_ARGUMENT", "ILLEGAL_MOVE"))
        self.assertEqual(failure.details["ErrorInfo"]["domain"], "matas")
        self.assertIn('move: cannot play "Nd5"', failure.message)
        rejection = self.server.call("CheckMove", **request)["rejection"]
        self.assertEqual(rejection["reason"], "REJECTION_REASON_PIECE_PINNED")
        self.assertIn("b4", rejection["squares"])
        self.assertEqual(failure.details["MoveRejection"], rejection)
        localized = {"locale": "lt", "message": rejection["message"]}
        self.assertEqual(failure.details["LocalizedMessage"], localized)

    def test_a_move_after_the_end_is_a_failed_precondition(self):
        failure = self.server.fail("ApplyMove", game=game("f3 e5 g4 Qh4"), move="a3")
        self.assertEqual((failure.code, failure.reason), ("FAILED_PRECONDITION", "GAME_OVER"))
        self.assertEqual(failure.details["MoveRejection"]["reason"], "REJECTION_REASON_GAME_OVER")

    def test_a_bad_history_names_the_move(self):
        failure = self.server.fail("GetStatus", game=game("e4 e5 Ke3"))
        self.assertEqual((failure.reason, failure.field), ("ILLEGAL_HISTORY", "game.moves[2]"))
        self.assertEqual(failure.metadata, {"move_index": "2"})
        self.assertIn('game.moves[2]: cannot play "Ke3"', failure.message)

    def test_a_bad_position_names_its_problem(self):
        for fen, reason, metadata in (
            ("8/8/8 w", "INVALID_FEN", {"problem": "RANK_COUNT"}),
            (
                "P3k3/8/8/8/8/8/8/4K3",
                "ILLEGAL_POSITION",
                {"problem": "PAWN_ON_BACK_RANK", "squares": "a8"},
            ),
        ):
            failure = self.server.fail("GetStatus", game=game(fen=fen), text=LITHUANIAN)
            self.assertEqual((failure.reason, failure.metadata), (reason, metadata))
            self.assertEqual(failure.field, "game.start_fen")
            self.assertEqual(failure.details["LocalizedMessage"]["locale"], "lt")

    def test_long_input_is_quoted_briefly_enough_for_trailers(self):
        long = "😀" * 100_000
        for request in ({"game": game(fen=long)}, {"game": game([long])}, {"game": game()}):
            failure = self.server.fail("ApplyMove", move=long, text=LITHUANIAN, **request)
            self.assertEqual(failure.code, "INVALID_ARGUMENT")
            self.assertLess(len(failure.message), 500)

    def test_too_many_moves(self):
        for count in (20_001, 1_000_000):
            body = b"\x12\x00" * count
            size = bytes([len(body) & 127 | 128, len(body) >> 7 & 127 | 128, len(body) >> 14])
            failure = self.server.fail("GetStatus", body=b"\x0a" + size + body)
            self.assertEqual((failure.reason, failure.field), ("LIMIT_EXCEEDED", "game.moves"))
            self.assertEqual(failure.metadata, {"limit": "20000"})

    def test_too_large_a_request(self):
        failure = self.server.fail("GetStatus", game=game(fen=" " * (16 << 20)))
        self.assertEqual(failure.code, "RESOURCE_EXHAUSTED")

    def test_bytes_that_are_no_request(self):
        for body, field in ((b"\x0a\x03\x0a\x01\xff", "game.start_fen"), (b"\xff", "request")):
            failure = self.server.fail("GetStatus", body=body)
            self.assertEqual((failure.reason, failure.field), ("INVALID_FIELD", field))
