"""What callers of earlier releases stored or sent must still mean the same.

The .jsonl files hold serialized messages in base64, with what the server answered. Add lines, and
never change one. They leave out what may change: wording, helpmates and the engine's choices.
"""

import base64
import json
import pathlib

from matas.v1 import game_pb2

from tests.e2e.support import ServerTest, to_dict


def records(name):
    text = pathlib.Path(f"tests/compatibility/{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def known_part(actual, recorded):
    """What an old caller sees of `actual`: it ignores the fields that it does not know."""
    if isinstance(actual, dict) and isinstance(recorded, dict):
        return {key: known_part(actual.get(key), value) for key, value in recorded.items()}
    if isinstance(actual, list) and isinstance(recorded, list) and len(actual) == len(recorded):
        return list(map(known_part, actual, recorded))
    return actual


class CompatibilityTest(ServerTest):
    maxDiff = None

    def assert_holds(self, actual, recorded):
        self.assertEqual(known_part(actual, recorded), recorded)

    def test_stored_games_have_the_same_status(self):
        for record in records("games"):
            with self.subTest(record["name"]):
                game = to_dict(game_pb2.Game.FromString(base64.b64decode(record["game"])))
                status = self.server.call("GetStatus", game=game)["status"]
                self.assert_holds(status, record["status"])

    def test_exported_pgn_imports_as_the_same_game(self):
        for record in records("exports"):
            with self.subTest(record["name"]):
                pgn = base64.b64encode(record["pgn"].encode()).decode()
                [reply] = self.server.call("ImportPgn", pgn=pgn)
                self.assert_holds(reply["pgn_game"], record["pgn_game"])
                again = self.server.call("ExportPgn", pgn_game=record["pgn_game"])["pgn"]
                self.assertEqual(again.split(), record["pgn"].split())

    def test_requests_get_the_same_replies(self):
        for record in records("replies"):
            with self.subTest(record["name"]):
                reply = self.server.call(record["method"], body=base64.b64decode(record["request"]))
                self.assert_holds(reply, record["reply"])

    def test_requests_get_the_same_errors(self):
        for record in records("errors"):
            with self.subTest(record["name"]):
                error = self.server.fail(record["method"], body=base64.b64decode(record["request"]))
                self.assert_holds(vars(error), record["error"])
