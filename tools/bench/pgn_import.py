"""Compares the processor time of ImportPgn with that of pgn-extract on the same games.

    ./bazelw run //tools/bench:pgn_import -- /path/to/games.pgn...

Each file is repeated up to the 16 MiB of one request. The server's time includes gRPC and
protobuf; pgn-extract only checks the games (-r) and writes nothing.
"""

import argparse
import os
import pathlib
import resource
import shutil
import statistics
import subprocess
import tempfile

from matas.v1 import pgn_pb2

from tools.bench.server_process import Server, running

REQUEST_BYTES = (16 << 20) - 64


def peer_seconds(program: str, path: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program, "-r", "-s", path], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def server_seconds(server: Server, pgn: bytes, omit_nodes: bool) -> float:
    request = pgn_pb2.ImportPgnRequest(pgn=pgn, omit_nodes=omit_nodes).SerializeToString()
    channel = server.connect()
    before = server.cpu_seconds()
    for reply in channel.unary_stream("/matas.v1.RulesService/ImportPgn")(request):
        game = pgn_pb2.ImportPgnResponse.FromString(reply).pgn_game
        if game.HasField("error"):
            raise SystemExit(f"The benchmark needs sound games. {game.error.message}")
    return server.cpu_seconds() - before


def compare(server: Server, peer: str, path: pathlib.Path, rounds: int) -> None:
    games = path.read_bytes() + b"\n\n"
    if len(games) > REQUEST_BYTES:
        raise SystemExit(f"{path} is larger than one request.")
    pgn = games * (REQUEST_BYTES // len(games))
    with tempfile.NamedTemporaryFile(suffix=".pgn") as file:
        file.write(pgn)
        file.flush()
        times = [
            (
                peer_seconds(peer, file.name),
                server_seconds(server, pgn, omit_nodes=False),
                server_seconds(server, pgn, omit_nodes=True),
            )
            for _ in range(rounds)
        ]
    print(f"{path.name}, {len(pgn) / (1 << 20):.1f} MiB")
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    names = ("pgn-extract", "ImportPgn", "ImportPgn, omit_nodes")
    for name, seconds in zip(names, medians, strict=True):
        print(f"  {name:22} {seconds:5.2f} s  {medians[0] / seconds:4.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=pathlib.Path, help="absolute paths")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    peer = shutil.which("pgn-extract", path=f"{os.environ['PATH']}:/usr/games")
    if not peer:
        raise SystemExit("Install pgn-extract first; Debian has a package of that name.")
    with running("--services=rules") as server:
        for path in options.files:
            compare(server, peer, path, options.rounds)
        print(f"The server's peak memory: {server.peak_mib():.0f} MiB")


if __name__ == "__main__":
    main()
