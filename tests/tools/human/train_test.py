"""The trainer of the move model, as a program."""

import subprocess
import tempfile
import unittest
from pathlib import Path

HEADER = "white_rating\tblack_rating\ttime_control\tresult\tmoves\n"
GAME = "{0}\t{0}\t600+5\t1-0\te2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7\n"


class TrainTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.model = self.folder / "model.bin"

    def train(self, text, *flags):
        games = self.folder / "games.tsv"
        games.write_text(text)
        command = ["tools/train/human/train", f"--games={games}", f"--output={self.model}", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def test_learns_shows_progress_and_resumes(self):
        games = HEADER + "".join(GAME.format(rating) for rating in range(500, 2900, 50))
        first = self.train(games, "--batch=8")
        self.assertRegex(first.stderr, r"(?s)starting at 0\n.*100%.*held out: .*matched 100.0%")
        self.assertEqual(self.model.read_bytes()[:8], b"MatasMov")
        second = self.train(games, "--batch=8", "--epochs=1.2")
        self.assertRegex(second.stderr, r"starting at [1-9]\d\d\n")
        self.assertEqual(second.returncode, 0)

    def test_names_what_is_wrong_with_the_games(self):
        for text, message in (
            ("moves\n", "has no column white_rating"),
            (HEADER + GAME.format("?"), 'games.tsv:2: "?" is not a rating'),
            (HEADER + GAME.format(900).replace("h5f7", "h5h8"), '"h5h8" is not a legal move'),
            (HEADER + GAME.format(900), "too few games"),
        ):
            result = self.train(text)
            self.assertIn(message, result.stderr)
            self.assertEqual(result.returncode, 1)

    def test_refuses_a_foreign_checkpoint(self):
        Path(f"{self.model}.checkpoint").write_text("something else")
        result = self.train(HEADER + GAME.format(900) * 30)
        self.assertIn("is not a checkpoint", result.stderr)
