"""Compares the processor time of perft with that of Stockfish: one thread, no hashing.

./bazelw run //tools/bench:perft_bench
"""

import os
import resource
import shutil
import statistics
import subprocess

ROUNDS = 5
PERFTS = {
    "start": ("startpos", 6),
    "Kiwipete": ("fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
}


def run(program: str, position: str, depth: int) -> tuple[int, float]:
    """The count, and the processor time of the whole program."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    script = f"position {position}\ngo perft {depth}\nquit\n"
    output = subprocess.check_output([program], input=script, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return int(output.split()[-1]), seconds


def perft(program: str, position: str, depth: int) -> tuple[int, float]:
    """The count, and its processor time less the program's start-up."""
    count, seconds = run(program, position, depth)
    return count, seconds - run(program, position, 1)[1]


def main() -> None:
    peer = shutil.which("stockfish", path=f"{os.environ['PATH']}:/usr/games")
    if not peer:
        raise SystemExit("Install stockfish first; Debian has a package of that name.")
    for name, work in PERFTS.items():
        speeds, ratios = [], []
        for _ in range(ROUNDS):
            count, seconds = perft("tools/uci/matas_uci", *work)
            peer_count, peer_seconds = perft(peer, *work)
            if count != peer_count:
                raise SystemExit(f"{name}: Matas counts {count}, and Stockfish {peer_count}.")
            speeds.append(count / seconds / 1e6)
            ratios.append(peer_seconds / seconds)
        speed, ratio = statistics.median(speeds), statistics.median(ratios)
        print(f"{name}: {speed:.0f} million a second, {ratio:.1f} times Stockfish")


if __name__ == "__main__":
    main()
