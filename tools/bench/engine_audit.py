"""Checks the engine's claims on many positions. docs/engine.md has the results.

./bazelw run //tools/bench:engine_audit -- mates /path/to/mates.epd
./bazelw run //tools/bench:engine_audit -- endings
./bazelw run //tools/bench:engine_audit -- scale /path/to/games.pgn
"""

import argparse
import math
import random
import re
import statistics
from collections import Counter
from pathlib import Path

import chess
import chess.pgn
from chess.engine import Limit, PovScore, SimpleEngine


def win_percent(centipawns: float) -> float:
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def cold_score(engine: SimpleEngine, board: chess.Board, nodes: int) -> PovScore:
    """A new `game` empties the engine's memory."""
    return engine.analyse(board, Limit(nodes=nodes), game=object())["score"]


def mates(engine: SimpleEngine, problems: Path) -> bool:
    """Each line is a FEN and the shortest known mate, as in `bm #-3;`."""
    verdicts: Counter[str] = Counter()
    for fen, moves in re.findall(r"(.+) bm #(-?\d+)", problems.read_text()):
        known = int(moves)
        found = cold_score(engine, chess.Board(fen), 50_000).relative.mate()
        if found is None:
            verdicts["no mate found"] += 1
        elif found * known < 0 or abs(found) < abs(known):
            verdicts["false"] += 1
            print(f"{fen}: mate in {found}, but the shortest is {known}")
        else:
            verdicts["shortest" if found == known else "longer"] += 1
    print(dict(verdicts))
    return bool(verdicts) and "false" not in verdicts


def won_ending(men: str, chance: random.Random) -> chess.Board:
    """White is to move, with no man near enough to the bare king to be lost."""
    while True:
        board = chess.Board.empty()
        squares = chance.sample(chess.SQUARES, len(men) + 1)
        for square, letter in zip(squares, f"k{men}", strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        far = all(chess.square_distance(squares[0], square) > 2 for square in squares[1:])
        if far and board.is_valid() and not board.is_insufficient_material():
            return board


def endings(engine: SimpleEngine) -> bool:
    """The engine plays both sides of each ending, from twenty seeded starts."""
    converted = True
    for men in ("KQ", "KR", "KBB", "KBN"):
        lengths = []
        for seed in range(20):
            board = won_ending(men, random.Random(seed))
            while not board.is_game_over() and board.halfmove_clock < 100:
                played = engine.play(board, Limit(nodes=20_000), game=object())
                board.push(played.move or chess.Move.null())
            if board.is_checkmate():
                lengths.append(board.fullmove_number)
            else:
                converted = False
                print(f"no mate from {board.root().fen()}")
        print(f"{men}: {len(lengths)} of 20 mated, in at most {max(lengths, default=0)} moves")
    return converted


def scale(engine: SimpleEngine, games: Path) -> None:
    """Compares our centipawns with the `[%eval]` comments of lichess's own analysis."""
    pairs = []
    with games.open() as file:
        while game := chess.pgn.read_game(file):
            for node in game.mainline():
                if (noted := node.eval()) and not noted.is_mate():
                    ours = cold_score(engine, node.board(), 20_000)
                    pairs.append([s.white().score(mate_score=9999) for s in (ours, noted)])
    if not pairs:
        raise SystemExit(f"{games} has no [%eval] comments.")

    def gap(factor: float) -> float:
        return statistics.fmean(abs(win_percent(a * factor) - win_percent(b)) for a, b in pairs)

    best = min((percent / 100 for percent in range(50, 200)), key=gap)
    print(f"{len(pairs)} positions: win% differs by {gap(1):.2f} points on average")
    print(f"The best factor for our centipawns would be {best}, for {gap(best):.2f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    audits = parser.add_subparsers(dest="audit", required=True)
    audits.add_parser("mates").add_argument("file", type=Path)
    audits.add_parser("endings")
    audits.add_parser("scale").add_argument("file", type=Path)
    options = parser.parse_args()
    with SimpleEngine.popen_uci("tools/uci/matas_uci") as engine:
        if options.audit == "scale":
            scale(engine, options.file)
        elif not (mates(engine, options.file) if options.audit == "mates" else endings(engine)):
            raise SystemExit(1)


if __name__ == "__main__":
    main()
