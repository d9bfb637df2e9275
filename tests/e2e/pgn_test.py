"""ImportPgn and ExportPgn, as a client sees them."""

import base64
import io
import json
import pathlib

import chess.pgn
from matas.v1 import pgn_pb2

from tests.e2e.support import ServerTest, game

SAVED_FILES = pathlib.Path("tests/data/pgn")
NAMED = '[White "Šilagėla, Ūkas"]\n\n1. c4 {„geras ėjimas“} e5 *\n'
MIB = 1 << 20


class PgnTest(ServerTest):
    def replies(self, data, **request):
        return self.server.call("ImportPgn", pgn=base64.b64encode(data).decode(), **request)

    def games(self, data, **request):
        return [reply["pgn_game"] for reply in self.replies(data, **request)]

    def export(self, **pgn_game):
        return self.server.call("ExportPgn", pgn_game=pgn_game)["pgn"]


class ImportTest(PgnTest):
    def test_files_as_people_save_them(self):
        for line in (SAVED_FILES / "expected.jsonl").read_text("utf-8").splitlines():
            case = json.loads(line)
            language = "lt" if case["encoding"] == "cp1257" else "en"
            found = self.games(
                (SAVED_FILES / case["file"]).read_bytes(), text={"language": language}
            )
            with self.subTest(case["file"]):
                for got, wanted in zip(found, case["games"], strict=True):
                    self.assertEqual(got["game"]["moves"], wanted["moves"])
                    self.assertEqual(got["final_fen"], wanted["fen"])
                    self.assertEqual("error" in got, "error" in wanted)
                    self.assertEqual(got["result"], wanted.get("result", got["result"]))
                    tags = {tag["name"]: tag["value"] for tag in got["tags"]}
                    self.assertLessEqual(wanted.get("tags", {}).items(), tags.items())

    def test_every_encoding_gives_the_same_game(self):
        clean = self.games(NAMED.encode())
        marked = "\ufeff" + NAMED
        for data, request, used in (
            (marked.encode(), {"encoding": "windows-1257"}, "utf-8"),
            (marked.encode("utf-16-be"), {}, "utf-16be"),
            (marked.encode("utf-32-le"), {}, "utf-32le"),
            (NAMED.encode("utf-16-le"), {"encoding": "UTF-16LE"}, "utf-16le"),
            (NAMED.encode("cp1257"), {"text": {"language": "lt"}}, "windows-1257"),
            (NAMED.encode("iso8859-13"), {"encoding": "ISO-8859-13"}, "iso-8859-13"),
        ):
            (reply,) = self.replies(data, **request)
            doubts, reply["pgn_game"]["warnings"] = reply["pgn_game"]["warnings"], []
            self.assertEqual(reply, {"pgn_game": clean[0], "encoding": used})
            self.assertEqual(len(doubts), 1 if "text" in request else 0)

    def test_a_game_read_by_the_fallback_says_so(self):
        data = '[White "Jörg"] e4 *\r\n[White "Pia"] d4 *\r\n'.encode() + b"c4 {Pe\xf1alba} *"
        in_utf8, plain, stray = self.games(data)
        self.assertEqual(plain["warnings"], [])
        self.assertEqual(in_utf8["warnings"], stray["warnings"])
        (warning,) = stray["warnings"]
        self.assertEqual((warning["line"], warning["column"]), (3, 7))
        for words in ("0xF1", "windows-1252", "“encoding”"):
            self.assertIn(words, warning["message"])
        named = self.games(data, encoding="windows-1252")
        self.assertEqual([found["warnings"] for found in named], [[], [], []])

    def test_faults_in_variations_leave_the_main_line(self):
        (found,) = self.games(b"1. e4 c5 (1... Ke6) 2. Nf3 (2. Ke3) d6 *")
        self.assertEqual(len(found["game"]["moves"]), 4)
        for fault, column in zip([found["error"], *found["warnings"]], (16, 32), strict=True):
            self.assertEqual((fault["column"], fault["in_variation"]), (column, True))
            self.assertIn("The rest of this variation is left out.", fault["message"])

    def test_the_opening_goes_by_the_moves(self):
        named, unplayable = self.games(b'[ECO "A00"] e4 c5 Ke2 * [Variant "Atomic"] e4 c5 *')
        self.assertEqual(named["opening"], {"eco": "B20", "name": "Sicilian Defense", "ply": 2})
        self.assertNotIn("opening", unplayable)

    def test_fens_come_on_request(self):
        self.assertEqual(self.games(b"e4 *")[0]["nodes"][0]["fen"], "")
        (found,) = self.games(b"e4 (d4 d5) e5 *", include_fens=True)
        for node, line in zip(found["nodes"], ("e4", "d4", "d4 d5", "e4 e5"), strict=True):
            status = self.server.call("GetStatus", game=game(line))["status"]
            self.assertEqual(node["fen"], status["fen"])

    def test_characters_survive_the_seams_between_pieces(self):
        comment = "aŽ😀" * 50_000
        for encoding in ("utf-8", "utf-16"):
            found = self.games(f"1. e4 {{{comment}}} *".encode(encoding))
            self.assertEqual(found[0]["nodes"][0]["comment"], comment)

    def test_bytes_that_are_no_text_spoil_only_their_game(self):
        lone_surrogate = "\ufeff1. e4 {\ud800} *\n1. d4 *".encode("utf-16-le", "surrogatepass")
        for data, encoding in (
            (b"1. e4 {\x81} *\n1. d4 *", ""),
            (b"1. e4 {\xe9} *\n1. d4 *", "utf8"),
            (lone_surrogate, ""),
        ):
            bad, good = self.games(data, encoding=encoding)
            self.assertEqual((bad["error"]["line"], bad["error"]["column"]), (1, 8))
            self.assertIn("encoding", bad["error"]["message"])
            self.assertEqual(good["game"]["moves"], ["d2d4"])

    def test_an_unknown_encoding_is_refused(self):
        for encoding in ("klingon", "ascii//IGNORE", "wchar_t", "x" * 5000):
            failure = self.server.fail("ImportPgn", encoding=encoding)
            self.assertEqual((failure.reason, failure.field), ("INVALID_FIELD", "encoding"))

    def test_lithuanian_letters_and_errors(self):
        text = {"language": "lt", "piece_letters": "PIECE_LETTERS_LITHUANIAN"}
        (found,) = self.games("1. Žf3 e5 2. Bg1 Nc6".encode(), text=text)
        self.assertEqual([node["san"] for node in found["nodes"]], ["Nf3", "e5", "Rg1"])
        self.assertEqual(found["game"]["ruleset"], "RULESET_OVER_THE_BOARD")
        self.assertIn("1 eilutė, 18 stulpelis: Nepavyko", found["error"]["message"])

    def test_the_largest_games_fit_a_default_client(self):
        moves = b"Nf3(e4)Nf6(e5)Ng1(e4)Ng8(e5)" * 5000
        tags = b'[a""]' * ((MIB - len(moves)) // 5)
        body = pgn_pb2.ImportPgnRequest(pgn=tags + moves).SerializeToString()
        (reply,) = self.server.start("ImportPgn", body=body)
        self.assertFalse(reply.pgn_game.HasField("error"))
        self.assertEqual(len(reply.pgn_game.nodes), 40_000)

        for pgn, fits in ((moves, True), (tags + moves, False)):
            body = pgn_pb2.ImportPgnRequest(pgn=pgn, include_fens=True).SerializeToString()
            (reply,) = self.server.start("ImportPgn", body=body)
            self.assertEqual(bool(reply.pgn_game.nodes[39_999].fen), fits)
            self.assertEqual(
                ["include_fens" in w.message for w in reply.pgn_game.warnings],
                [] if fits else [True],
            )


class ExportTest(PgnTest):
    def test_saved_files_come_back_the_same(self):
        for path in sorted(SAVED_FILES.glob("*.pgn")):
            for sent in self.games(path.read_bytes()):
                sent.pop("error", None)
                text = self.export(**sent)
                (again,) = self.games(text.encode())
                with self.subTest(path.name):
                    apart = {"tags": [], "warnings": []}
                    self.assertEqual(again | apart, sent | apart)
                    lost = [tag["name"] for tag in sent["tags"] if tag not in again["tags"]]
                    self.assertEqual([name for name in lost if name != "FEN"], [])
                    other = chess.pgn.read_game(io.StringIO(text))
                    self.assertEqual(other.errors, [])
                    self.assertEqual(other.end().board().fen(), sent["final_fen"])

    def test_a_game_needs_no_nodes(self):
        text = self.export(game=game("f3 e7e5 g4 Qh4"), result="0-1")
        self.assertTrue(text.endswith('[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'), text)

    def test_no_result_means_the_one_on_the_board(self):
        mate = game("f3 e5 g4 Qh4")
        nodes = self.games(b"f3 e5 g4 (e4) Qh4")[0]["nodes"]
        self.assertEqual(self.export(game=mate).split()[-1], "0-1")
        self.assertEqual(self.export(nodes=nodes).split()[-1], "0-1")
        self.assertEqual(self.export(game=mate, result="*").split()[-1], "*")

    def test_clocks_come_from_the_game(self):
        control = {"stages": [{"time": "30s", "increment": "2s"}]}
        timed = {"time_control": control, "move_millis": [4000, 1500]}
        nodes = self.games(b"e4 (d4) e5")[0]["nodes"]
        for text in (self.export(game=game("e4 e5") | timed), self.export(game=timed, nodes=nodes)):
            other = chess.pgn.read_game(io.StringIO(text))
            self.assertEqual(other.headers["TimeControl"], "30+2")
            self.assertEqual([node.clock() for node in other.mainline()], [28, 30.5])

    def test_an_analysis_keeps_its_passes(self):
        analysis = game("e4 -- d4") | {"ruleset": "RULESET_ANALYSIS"}
        (again,) = self.games(self.export(game=analysis).encode())
        self.assertEqual(again["game"]["moves"], ["e2e4", "0000", "d2d4"])
        self.assertEqual(again["game"]["ruleset"], "RULESET_ANALYSIS")
        self.assertEqual(self.games(self.export(**again).encode()), [again])

    def test_names_and_comments_stay_text(self):
        tag = {"name": "White", "value": 'a"] [Black "b\\'}
        comment = '} 1. d4 {\n\n[Event "x"]\n% 1-0'
        (again,) = self.games(self.export(tags=[tag], comment=comment, game=game("e4")).encode())
        self.assertIn(tag, again["tags"])
        self.assertEqual((again["comment"], again["game"]["moves"]), (comment, ["e2e4"]))

    def test_refusals_name_the_field(self):
        e4 = {"uci": "e2e4"}
        for pgn_game, reason, field in (
            ({"result": "won"}, "INVALID_FIELD", "result"),
            ({"tags": [{"name": "A B"}]}, "INVALID_FIELD", "tags[0].name"),
            ({"tags": [{"name": "A", "value": "\n"}]}, "INVALID_FIELD", "tags[0].value"),
            ({"game": game(fen="8/8")}, "INVALID_FEN", "game.start_fen"),
            ({"game": game("d4"), "nodes": [e4]}, "INVALID_FIELD", "nodes"),
            ({"game": game("e4 e5"), "nodes": [e4]}, "INVALID_FIELD", "nodes"),
            ({"nodes": [e4 | {"parent_index": 0}]}, "INVALID_FIELD", "nodes[0].parent_index"),
            ({"nodes": [e4, e4 | {"parent_index": 0}]}, "INVALID_FIELD", "nodes[1].uci"),
            ({"nodes": [{"uci": "0000"}]}, "INVALID_FIELD", "nodes[0].uci"),
            ({"nodes": [e4 | {"nags": [256]}]}, "INVALID_FIELD", "nodes[0].nags"),
            ({"nodes": [e4 | {"clock": "-1s"}]}, "INVALID_FIELD", "nodes[0].clock"),
            ({"nodes": [e4] * 40_001}, "LIMIT_EXCEEDED", "nodes"),
        ):
            failure = self.server.fail("ExportPgn", pgn_game=pgn_game)
            self.assertEqual((failure.reason, failure.field), (reason, f"pgn_game.{field}"))
        too_long = self.server.fail("ExportPgn", pgn_game={"comment": "x" * MIB})
        self.assertEqual(too_long.metadata["limit"], str(MIB))
        self.assertEqual(self.server.fail("ExportPgn").field, "pgn_game")
