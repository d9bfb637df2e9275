"""The data generator, the trainer, the match runner and the tuners, as programs."""

import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import chess.pgn

ENGINE = "tools/uci/matas_uci"
SAMPLE_BYTES = 26


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


def board_of(occupied, pieces):
    board = chess.Board(None)
    for place, square in enumerate(chess.SquareSet(occupied)):
        code = int.from_bytes(pieces, "little") >> 4 * place
        board.set_piece_at(square, chess.Piece((code & 7) + 1, not code & 8))
    return board


def undefended_victims(board):
    for capture in board.generate_legal_captures():
        after = board.copy()
        after.push(capture)
        if not after.is_attacked_by(after.turn, capture.to_square):
            yield board.piece_type_at(capture.to_square)


class ToolsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def generate(self, positions, *more_flags, name="data"):
        data = self.folder / name
        flags = [f"--teacher={ENGINE}", "--options=", f"--output={data}", *more_flags]
        self.assertEqual(run("tools/train/generate", *flags, f"--positions={positions}").stderr, "")
        return data

    def test_generation_resumes_after_a_torn_write(self):
        data = self.generate(100)
        before = data.read_bytes()
        data.write_bytes(before + b"torn")
        wanted = len(before) // SAMPLE_BYTES + 300
        after = self.generate(wanted).read_bytes()
        self.assertTrue(after.startswith(before))
        self.assertNotEqual(after[len(before) :][:SAMPLE_BYTES], before[:SAMPLE_BYTES])
        self.assertEqual(len(after) % SAMPLE_BYTES, 0)
        self.assertGreaterEqual(len(after), wanted * SAMPLE_BYTES)

    def test_a_pawn_may_hang_in_a_sample_but_no_piece(self):
        samples = struct.iter_unpack("<Q16sh", self.generate(5000).read_bytes())
        boards = (board_of(occupied, pieces) for occupied, pieces, _ in samples)
        victims = {victim for board in boards for victim in undefended_victims(board)}
        self.assertEqual(victims, {chess.PAWN})

    def test_pessimism_moves_each_score_towards_the_side_that_was_asked_about(self):
        plain, shifted = (
            struct.iter_unpack("<Q16sh", self.generate(1, f"--pessimism={n}", name=n).read_bytes())
            for n in "02"
        )
        shifts = [
            (after - before) / occupied.bit_count()
            for (occupied, _, before), (_, _, after) in zip(plain, shifted, strict=True)
            if abs(before) < 2000
        ]
        self.assertEqual(set(shifts), {-2, 2})
        # Most lines are one move long, and end with the other side to move.
        self.assertGreater(shifts.count(-2), shifts.count(2))

    def test_the_teacher_is_told_to_forget_and_asked_about_the_openings(self):
        heard, teacher, book = (self.folder / name for name in ("heard", "teacher", "book"))
        teacher.write_text(f"#!/bin/sh\ntee {heard} | {ENGINE}\n")
        teacher.chmod(0o755)
        book.write_text("4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K3 w - - 0 1\n")
        self.generate(10000, f"--teacher={teacher}", f"--openings={book}")
        batches = heard.read_text().split("ucinewgame")[1:]
        self.assertGreater(len(batches), 1)
        self.assertLess(max(batch.count("go depth") for batch in batches), 300)
        self.assertIn("/p1p1p1p1/P1P1P1P1/", "".join(batches))

    def test_the_policy_learns_from_searches(self):
        policy = self.folder / "policy"
        train = ["tools/train/policy/train", f"--output={policy}"]
        self.assertIn("too few", run(*train, "--searches=1").stderr)
        log = run(*train, "--searches=400", "--passes=8").stderr
        losses = [float(loss) for loss in re.findall(r"held out (\S+)", log)]
        self.assertLess(losses[-1], losses[0] * 0.7)
        self.assertGreater(len(set(policy.read_bytes())), 100)

    def test_training_learns_and_resumes(self):
        flags = [f"--data={self.generate(400)}", f"--output={self.folder}/network", "--batch=256"]
        flags.append("--learning_rate=0.012")
        first = run("tools/train/train", *flags, "--samples=2560").stderr
        second = run("tools/train/train", *flags, "--samples=12800").stderr
        self.assertIn("starting at sample 2560", second)
        losses = [float(re.findall(r"loss (\S+)", log)[-1]) for log in (first, second)]
        self.assertLess(losses[1], losses[0] / 2)

    def test_training_continues_from_its_own_network_but_not_a_damaged_one(self):
        network = self.folder / "network"
        train = ["tools/train/train", f"--data={self.generate(400)}", "--samples=1", "--batch=256"]
        run(*train, f"--output={network}")
        train.append(f"--start_from={network}")
        self.assertEqual(run(*train, f"--output={self.folder}/second").returncode, 0)
        network.write_bytes(network.read_bytes()[:1000])
        result = run(*train, f"--output={self.folder}/third")
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"{network}: the network file's size is 1000", result.stderr)

    def test_training_names_a_senseless_flag(self):
        for flag in (
            "--batch=6",
            "--batch=2000000000",
            "--sibling_weight=nan",
            "--bucket_decay=-1",
        ):
            result = run("tools/train/train", f"--output={self.folder}/network", flag)
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"{flag.partition('=')[0]} must be", result.stderr)

    def test_training_refuses_what_is_not_data(self):
        data = self.folder / "data"
        two_white_kings = (0b101).to_bytes(8, "little") + b"\x55" + bytes(17)
        for content in (b"not data" * 1000, two_white_kings * 1000):
            data.write_bytes(content)
            result = run("tools/train/train", f"--data={data}", f"--output={self.folder}/n")
            self.assertEqual(result.returncode, 1)
            self.assertIn("is not a data file", result.stderr)

    def test_a_match_swaps_colours_and_the_deeper_search_wins(self):
        games = self.folder / "games.pgn"
        engines = [f"--first={ENGINE}", f"--second={ENGINE}", f"--pgn={games}", "--pairs=2"]
        limits = ["--limits=nodes 2000", "--second_limits=nodes 1"]
        output = run("tools/match/match", *engines, *limits).stdout
        self.assertIn("4 games: +4 =0 -0", output)
        with games.open() as file:
            results = [chess.pgn.read_game(file).headers["Result"] for _ in range(4)]
        self.assertEqual(results, ["1-0", "0-1", "1-0", "0-1"])

    def test_tuning_resumes_and_needs_something_to_tune(self):
        state = self.folder / "state"
        tune = ["tools/match/tune", f"--engine={ENGINE}", f"--state={state}", "--limits=nodes 50"]
        self.assertIn("not built with MATAS_TUNING", run(*tune).stderr)
        tune.append("--options=Move Overhead,Hash")
        self.assertIn("Hash 16 -> ", run(*tune, "--pairs=2").stdout)
        self.assertEqual(re.findall(r"pair (\d)", run(*tune, "--pairs=3").stderr), ["3"])
        self.assertRegex(state.read_text(), r"^SPSA at nodes 50\n3\nHash \S+\nMove Overhead \S+\n$")
        self.assertIn("expected a run of SPSA at nodes 5", run(*tune, "--limits=nodes 5").stderr)
        book = self.folder / "book"
        book.write_text(chess.STARTING_FEN)
        self.assertIn(f"at nodes 50 from {book}", run(*tune, f"--openings={book}").stderr)

    def test_screening_resumes_and_checks_its_factors(self):
        flags = [f"--engine={ENGINE}", f"--state={self.folder / 'state'}", "--limits=nodes 50"]

        def screen(factors, pairs=2):
            return run("tools/match/screen", *flags, f"--factors={factors}", f"--pairs={pairs}")

        self.assertIn("no numeric option kNothing", screen("kNothing:0:1").stderr)
        self.assertIn("Hash must be from 1 to 4096", screen("Hash:0:8").stderr)
        self.assertIn("Hash is in --factors more than once", screen("Hash:1:8,Hash:2:4").stderr)
        # So short a search uses the smallest table either way, and both sides play alike.
        self.assertRegex(screen("Hash:1:8").stdout, r"^Hash 1 -> 8: Elo [+-]0\.0 ± \d")
        self.assertEqual(re.findall(r"pair (\d)", screen("Hash:1:8", 3).stderr), ["3"])
        self.assertIn("expected a run of Hash:1:4 at nodes 50", screen("Hash:1:4").stderr)
        flags.append("--limits=nodes 5")
        self.assertIn("expected a run of Hash:1:8 at nodes 5", screen("Hash:1:8").stderr)
        book = self.folder / "book"
        book.write_text(chess.STARTING_FEN)
        flags[-1] = f"--openings={book}"
        self.assertIn(f"at nodes 50 from {book}", screen("Hash:1:8").stderr)

    def test_a_missing_engine_is_named(self):
        result = run("tools/match/match", f"--first={ENGINE}", "--second=no-such-engine")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot start no-such-engine", result.stderr)
