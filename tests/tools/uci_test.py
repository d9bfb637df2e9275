"""The UCI program, as python-chess and as scripts talk to it."""

import re
import subprocess
import unittest
from pathlib import Path

import chess
import chess.engine

ENGINE = "tools/uci/matas_uci"
AN_HOUR = 3_600_000


def run(script):
    return subprocess.run(ENGINE, input=script, capture_output=True, text=True, check=True).stdout


def searches(script):
    """The last `info` of each search, without its times."""
    found = re.findall(r"(info depth .*)\nbestmove", run(script))
    return [re.sub(r"nps \S+ time \S+", "", line) for line in found]


class UciTest(unittest.TestCase):
    def setUp(self):
        self.engine = self.enterContext(chess.engine.SimpleEngine.popen_uci(ENGINE, timeout=120))
        self.addCleanup(self.engine.quit)

    def test_castles_in_chess960(self):
        board = chess.Board("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
        result = self.engine.play(board, chess.engine.Limit(depth=3))
        self.assertEqual(board.san(result.move), "O-O-O#")

    def test_analyses_several_lines_until_stopped(self):
        with self.engine.analysis(chess.Board(), multipv=3) as analysis:
            next(info for info in analysis if info["depth"] == 5)
        self.assertEqual(len({line["pv"][0] for line in analysis.multipv}), 3)

    def test_plays_on_a_clock(self):
        clock = chess.engine.Limit(white_clock=0.2, black_clock=900, white_inc=0, black_inc=0)
        self.assertIn(self.engine.play(chess.Board(), clock).move, chess.Board().legal_moves)

    def test_counts_lines(self):
        output = run("position startpos moves e2e4\ngo perft 3\nquit\n")
        self.assertEqual(output.splitlines()[-1], "Nodes searched: 13160")

    def test_searches_nothing_in_place_of_a_bad_position(self):
        output = run("position startpos moves e2e5\ngo depth 1\n")
        self.assertIn("error: position: illegal move e2e5", output)
        self.assertEqual(output.splitlines()[-1], "bestmove 0000")


class MannersTest(unittest.TestCase):
    def start(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = self.enterContext(subprocess.Popen(ENGINE, **pipes))
        self.addCleanup(self.process.kill)

    def ask(self, commands, answer):
        """What the engine says, up to the line that starts with `answer`."""
        print(commands, file=self.process.stdin, flush=True)
        said = ""
        for line in self.process.stdout:
            said += line
            if line.startswith(answer):
                return said
        return self.fail(f"no {answer} after {commands}")

    def test_no_command_ends_a_search_or_keeps_stop_from_being_heard(self):
        self.start()
        others = "debug on\nfoo\nuci\nucinewgame\nsetoption name Hash value 2\nposition startpos"
        for go in ("go infinite", f"go movetime {AN_HOUR}", "go ponder depth 1"):
            self.ask(go, "info depth")
            self.assertNotIn("bestmove", self.ask(f"{others}\nisready", "readyok"))
            self.assertNotIn("0000\n", self.ask("stop", "bestmove"))

    def test_stop_ends_perft_and_queued_searches_and_each_go_is_answered_in_turn(self):
        self.start()
        go = f"go movetime {AN_HOUR} searchmoves"
        self.ask(f"go perft 15\n{go} a2a3\ngo depth\n{go} h2h3\nisready", "readyok")
        said = self.ask("stop", "bestmove h2h3")
        self.assertIn("perft stopped", said)
        self.assertEqual(re.findall(r"bestmove (.*)", said), ["a2a3", "0000", "h2h3"])

    def test_stop_does_not_wait_for_a_large_table_to_be_cleared(self):
        self.start()
        # The perft holds the search back until `stop` has been read.
        self.ask("setoption name Hash value 1024\ngo perft 15\ngo infinite\nstop", "bestmove")
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.assertLess(int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]), 512 * 1024)

    def test_an_endless_search_of_a_finished_game_waits_for_stop(self):
        self.start()
        self.ask("position fen 7k/5Q2/8/8/8/8/8/K7 b\ngo infinite", "info depth 0")
        self.assertNotIn("bestmove", self.ask("isready", "readyok"))
        self.assertEqual(self.ask("stop", "bestmove"), "bestmove 0000\n")

    def test_a_number_may_have_a_fraction(self):
        self.assertEqual(searches("go nodes 900.5\n"), searches("go nodes 900\n"))

    def test_a_limit_that_cannot_be_read_is_named(self):
        for arguments, answer in {
            "depth": "depth needs a number",
            "movetime nan": "movetime needs a number",
            "wtime 1,000 btime 1000 winc 0": "wtime needs a number",
            "btime 1000": "a clock needs wtime",
        }.items():
            self.assertEqual(
                run(f"go {arguments}\n"), f"info string error: go: {answer}\nbestmove 0000\n"
            )

    def test_unknown_words_are_skipped(self):
        plain = searches("position startpos moves e2e4\ngo depth 3\n")
        self.assertEqual(len(plain), 1)
        for script in (
            "position startpos moves e2e4\ngo depth 3 foo\n",
            "position foo startpos bar moves e2e4 baz\ngo foo 7 depth bar 3 9\n",
            f"foo position fen {chess.STARTING_FEN} bar moves e2e4\nfoo go depth 3 winc 5\n",
        ):
            self.assertEqual(searches(script), plain, script)

    def test_the_memory_is_kept_until_a_new_game(self):
        go = "go depth 8\n"
        first, second, third = searches(f"{go}{go}ucinewgame\n{go}")
        self.assertNotEqual(second, first)
        self.assertEqual(third, first)

    def test_hash_limits_the_table(self):
        go = "go nodes 300000\n"
        self.assertNotEqual(searches(f"setoption name hash value 1\n{go}"), searches(go))

    def test_the_overhead_is_taken_from_the_clock(self):
        script = "setoption name Move Overhead value 10000\ngo wtime 10000 winc 10000\n"
        self.assertLessEqual(int(re.findall(r"nodes (\d+)", run(script))[-1]), 256)

    def test_a_bad_option_is_named(self):
        for setting, answer in {
            "name Threads value 4": "Threads is a number from 1 to 1, and is now 1",
            "name Hash value big": "Hash is a number from 1 to 4096, and is now 16",
            "name Skill Level value 3": "there is no option Skill Level",
            "name Hash value": "expected name NAME value VALUE",
            "": "expected name NAME value VALUE",
        }.items():
            self.assertEqual(
                run(f"setoption {setting}\n"), f"info string error: setoption: {answer}\n"
            )
