"""Compares the processor time of ImportPgn with that of pgn-extract on the same games.

    ./bazelw run //tools/bench:pgn_import -- /path/to/games.pgn...

Each file is repeated up to the 16 MiB of one request. The server's time includes gRPC and
protobuf; pgn-extract only checks the games (-r) and writes nothing.
"""

import argparse
import json
import os
import pathlib
import resource
import shutil
import statistics
import subprocess
import tempfile

import grpc
from matas.v1 import pgn_pb2

REQUEST_BYTES = (16 << 20) - 64


def cpu_seconds(pid: int) -> float:
    fields = pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peer_seconds(program: str, path: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program, "-r", "-s", path], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def server_seconds(channel: grpc.Channel, pid: int, pgn: bytes, omit_nodes: bool) -> float:
    request = pgn_pb2.ImportPgnRequest(pgn=pgn, omit_nodes=omit_nodes).SerializeToString()
    before = cpu_seconds(pid)
    for reply in channel.unary_stream("/matas.v1.RulesService/ImportPgn")(request):
        game = pgn_pb2.ImportPgnResponse.FromString(reply).pgn_game
        if game.HasField("error"):
            raise SystemExit(f"The benchmark needs sound games. {game.error.message}")
    return cpu_seconds(pid) - before


def compare(channel: grpc.Channel, pid: int, peer: str, path: pathlib.Path, rounds: int) -> None:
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
                server_seconds(channel, pid, pgn, omit_nodes=False),
                server_seconds(channel, pid, pgn, omit_nodes=True),
            )
            for _ in range(rounds)
        ]
    print(f"{path.name}, {len(pgn) / (1 << 20):.1f} MiB")
    for column, name in enumerate(("pgn-extract", "ImportPgn", "ImportPgn, omit_nodes")):
        seconds = statistics.median(row[column] for row in times)
        ratio = statistics.median(row[0] / row[column] for row in times)
        print(f"  {name:22} {seconds:5.2f} s  {ratio:4.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=pathlib.Path, help="absolute paths")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    peer = shutil.which("pgn-extract", path=f"{os.environ['PATH']}:/usr/games")
    if not peer:
        raise SystemExit("Install pgn-extract first; Debian has a package of that name.")
    command = ["service/server", "--listen=127.0.0.1:0", "--drain_delay=0", "--services=rules"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as server:
        try:
            log = map(json.loads, server.stderr or ())
            port = next(entry["port"] for entry in log if entry["message"] == "serving")
            channel = grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)])
            for path in options.files:
                compare(channel, server.pid, peer, path, options.rounds)
            status = pathlib.Path(f"/proc/{server.pid}/status").read_text()
            print(
                f"The server's peak memory: {int(status.split('VmHWM:')[1].split()[0]) >> 10} MiB"
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
