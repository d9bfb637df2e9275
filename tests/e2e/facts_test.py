"""Facts about a position, and passing in analysis, as a client sees them."""

import random

import chess

from tests.e2e.support import ServerTest, game

WORDS = {"describe_moves": True}
LIMITS = {"nodes": 3000}
# Black has passed, so the search shows White's threat.
THREAT = game("e4 e5 Bc4 Nc6 Qh5 --", ruleset="ANALYSIS")


def names(squares):
    return [chess.square_name(square) for square in squares]


class DescribePositionTest(ServerTest):
    def test_a_game_of_chess960_agrees_with_python_chess(self):
        chance, board = random.Random(1), chess.Board.from_chess960_pos(100)
        sent = game(fen=board.fen(), ruleset="ANALYSIS", variant="CHESS960")
        while not board.is_game_over() and board.ply() < 80:
            reply = self.server.call("DescribePosition", game=sent)
            premoves = set()
            for move in list(board.legal_moves):
                board.push(move)
                premoves |= {answer.uci() for answer in board.legal_moves}
                board.pop()
            self.assertEqual(reply["premoves"], sorted(premoves))
            self.assertEqual(len(reply["pieces"]), len(board.piece_map()))
            for piece in reply["pieces"]:
                square = chess.parse_square(piece["square"])
                color = board.color_at(square)
                self.assertEqual(piece["attacked_by"], names(board.attackers(not color, square)))
                self.assertEqual(piece["defended_by"], names(board.attackers(color, square)))
                self.assertEqual(bool(piece["pinned_by"]), board.is_pinned(color, square))
            board.push(chance.choice(list(board.legal_moves)))
            sent["moves"].append(board.peek().uci())


class PassTest(ServerTest):
    def test_a_search_after_a_pass_shows_the_threat_in_words(self):
        words = "White queen from h5 takes the pawn on f7, checkmate."
        request = {"game": THREAT, "limits": LIMITS, "text": WORDS}
        best = self.server.call("FindBestMove", **request)
        self.assertEqual(best["move"]["description"], words)
        self.assertEqual(best["lines"][0]["moves"][0]["description"], words)
        self.assertEqual(self.server.call("GetHint", **request)["move"]["description"], words)
        last = self.server.call("Analyze", **request)[-1]
        self.assertEqual(last["lines"][0]["moves"][0]["description"], words)

    def test_a_hint_and_a_level_look_back_over_passes(self):
        sent = game("e4 -- d4 d5 -- dxe4", ruleset="ANALYSIS")
        legal = [move["uci"] for move in self.server.call("ListLegalMoves", game=sent)["moves"]]
        self.assertIn(self.server.call("GetHint", game=sent, limits=LIMITS)["move"]["uci"], legal)
        self.assertIn(self.server.call("FindBestMove", game=sent, level=3)["move"]["uci"], legal)

    def test_a_review_judges_a_pass(self):
        replies = self.server.call("ReviewGame", game=THREAT, nodes_per_move=3000, text=WORDS)
        review = replies[5]["review"]
        self.assertEqual(review["played"]["description"], "Black passes.")
        self.assertEqual(review["judgement"], "JUDGEMENT_BLUNDER")
        self.assertEqual(review["refutation"][0]["san"], "Qxf7#")

    def test_a_flag_may_fall_after_a_pass(self):
        reply = self.server.call(
            "Adjudicate", game=THREAT, event="GAME_EVENT_FLAG_FALL", player="COLOR_WHITE"
        )
        self.assertEqual(reply["outcome"]["pgn_result"], "0-1")
