"""Measures a real server on loopback: what calls cost, how it bears overload, and how it starts.

Usage: ./bazelw run //tools/bench:server_bench -- [NAME]...

The names are calls, http, traces, searches, overload, uploads and start.
The first three need h2load (Debian's nghttp2-client).
"""

import argparse
import functools
import re
import socket
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import chess
from google.protobuf.json_format import MessageToJson
from matas.v1 import engine_pb2, rules_pb2

from tools.bench.server_process import Server, running

RULES = "/matas.v1.RulesService/"
SEARCH = "/matas.v1.EngineService/FindBestMove"
HEALTH = "/grpc.health.v1.Health/Check"
# Kasparov against Topalov, Wijk aan Zee 1999, up to White's 31st move. Black has 40 answers.
GAME = """e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7
Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4 Ka7 Rhe1 d4 Nd5 Nbxd5 exd5 Qd6
Rxd4 cxd4 Re7 Kb6 Qxd4 Kxa5 b4 Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 Qxf6"""


def game(plies: int) -> dict[str, list[str]]:
    board = chess.Board()
    return {"moves": [board.push_san(move).uci() for move in GAME.split()[:plies]]}


def search_request(plies: int, nodes: int) -> bytes:
    request = engine_pb2.FindBestMoveRequest(game=game(plies), limits={"nodes": nodes})
    return request.SerializeToString()


def microseconds_per_call(
    server: Server, path: str, body: bytes, alone: bool = False, header: str = ""
) -> float:
    """Server CPU time for a call, with 128 in flight on 4 connections, or with one `alone`."""
    count = 4000
    with server.connect() as channel:
        reply = channel.unary_unary(path)(body)
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"\0" + len(body).to_bytes(4, "big") + body)
        file.flush()
        command = ["h2load", f"-n{count}", *([] if alone else ["-c4", "-m32"]), "-d", file.name]
        command += ["-H", "content-type: application/grpc", "-H", "te: trailers"]
        command += ["-H", header] if header else []
        start = server.cpu_seconds()
        report = subprocess.check_output([*command, f"http://{server.address}{path}"], text=True)
        seconds = server.cpu_seconds() - start
    received = int(re.findall(r"\((\d+)\) data", report)[0])
    if received != count * (len(reply) + 5):
        raise SystemExit(f"some calls of {path} failed")
    return seconds / count * 1e6


def calls() -> None:
    before, move = game(60), game(61)["moves"][-1]
    apply_move = functools.partial(rules_pb2.ApplyMoveRequest, game=before, move=move)
    requests = {
        "ApplyMove with legal_uci": apply_move(include_legal_uci=True),
        "ApplyMove with legal_moves": apply_move(include_legal_moves=True),
        "GetStatus": rules_pb2.GetStatusRequest(game=before),
        "ReplayGame": rules_pb2.ReplayGameRequest(game=before),
    }
    with running("--max_queue_wait=1m") as server:
        for label, request in requests.items():
            path = RULES + label.split()[0]
            pairs = [
                (
                    microseconds_per_call(server, path, request.SerializeToString()),
                    microseconds_per_call(server, HEALTH, b""),
                )
                for _ in range(15)
            ]
            cost = statistics.median(call for call, _ in pairs)
            ratio = statistics.median(call / health for call, health in pairs)
            print(f"{label}: {cost:.0f} us of CPU, {ratio:.2f} times a health check")
        body = requests["ApplyMove with legal_uci"].SerializeToString()
        cost = microseconds_per_call(server, RULES + "ApplyMove", body, alone=True)
        print(f"ApplyMove, one at a time: {cost:.0f} us of CPU")


def microseconds_per_post(server: Server, path: str, body: bytes, content_type: str) -> float:
    """Server CPU time for an HTTP call, with 128 in flight on as many connections."""
    count = 4000
    with tempfile.NamedTemporaryFile() as file:
        file.write(body)
        file.flush()
        command = ["h2load", "--h1", f"-n{count}", "-c128", "-d", file.name]
        command += ["-H", f"content-type: {content_type}", f"http://{server.http_address}{path}"]
        start = server.cpu_seconds()
        report = subprocess.check_output(command, text=True)
        seconds = server.cpu_seconds() - start
    if f" {count} 2xx" not in report:
        raise SystemExit(f"some calls of {path} failed")
    return seconds / count * 1e6


def http() -> None:
    before, move = game(60), game(61)["moves"][-1]
    requests = {
        "ApplyMove": rules_pb2.ApplyMoveRequest(game=before, move=move, include_legal_moves=True),
        "GetStatus": rules_pb2.GetStatusRequest(game=before),
    }
    with running("--http_listen=127.0.0.1:0") as server:
        for method, request in requests.items():
            path, binary = RULES + method, request.SerializeToString()
            text = MessageToJson(request, indent=None).encode()
            rounds = [
                (
                    microseconds_per_call(server, path, binary),
                    microseconds_per_post(server, path, binary, "application/proto"),
                    microseconds_per_post(server, path, text, "application/json"),
                )
                for _ in range(5)
            ]
            grpc, proto, json = (statistics.median(costs) for costs in zip(*rounds, strict=True))
            print(f"{method}: us of CPU: gRPC {grpc:.0f}, HTTP binary {proto:.0f}, JSON {json:.0f}")


def traces() -> None:
    """A sampled call, with traces off and with the collector down, against one with no parent.

    That one has another header, since gRPC's work for any header is not the cost of traces.
    """
    path, body = RULES + "GetStatus", rules_pb2.GetStatusRequest(game=game(60)).SerializeToString()
    parent = f"00-{'a' * 32}-{'b' * 16}-01"
    with socket.socket() as collector:
        collector.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{collector.getsockname()[1]}"
        with running() as off, running(OTEL_EXPORTER_OTLP_ENDPOINT=endpoint) as on:
            for label, server in {"off": off, "on": on}.items():
                ratios = [
                    microseconds_per_call(server, path, body, header=f"traceparent: {parent}")
                    / microseconds_per_call(off, path, body, header=f"x-unrelated: {parent}")
                    for _ in range(25)
                ]
                print(
                    f"traces {label}: {statistics.median(ratios):.2f} times an untraced GetStatus"
                )


def searches() -> None:
    with running() as server, server.connect() as channel:
        for nodes, rounds in ((1_000, 40), (20_000, 4), (200_000, 1)):
            bodies = [search_request(plies, nodes) for plies in range(0, 60, 4)] * rounds
            start = server.cpu_seconds()
            for body in bodies:
                channel.unary_unary(SEARCH)(body)
            cost = (server.cpu_seconds() - start) / len(bodies) * 1000
            print(f"FindBestMove of {nodes} nodes: {cost:.1f} ms of CPU")


def overload() -> None:
    """Searches arrive at ten times what two workers can do, while rules calls are timed."""
    body = search_request(30, 200_000)
    status = rules_pb2.GetStatusRequest(game=game(60)).SerializeToString()
    with running() as server, server.connect() as channel, ThreadPoolExecutor(1) as pool:

        def timed(path: str, request: bytes) -> float:
            start = time.monotonic()
            channel.unary_unary(path)(request)
            return time.monotonic() - start

        def time_rules_calls() -> list[float]:
            spans = []
            while time.monotonic() < end:
                spans.append(timed(RULES + "GetStatus", status))
                time.sleep(0.005)
            return spans

        one_search = statistics.median(timed(SEARCH, body) for _ in range(5))
        end = time.monotonic() + 6
        rules_spans, futures = pool.submit(time_rules_calls), []
        while time.monotonic() < end:
            futures.append(channel.unary_unary(SEARCH).future(body, timeout=5))
            time.sleep(one_search / 20)
        endings = Counter(future.details() or "OK" for future in futures)
        p99 = statistics.quantiles(rules_spans.result(), n=100)[-1] * 1000
        print(
            f"overload: rules p99 {p99:.1f} ms, peak {server.peak_mib():.0f} MiB, {dict(endings)}"
        )


def uploads() -> None:
    """Sixty requests of nearly 16 MiB arrive at once, on four connections."""
    request = rules_pb2.GetStatusRequest(game={}, text={"language": "x" * ((16 << 20) - 100)})
    body = request.SerializeToString()
    with running() as server:
        methods = [server.connect().unary_unary(RULES + "GetStatus") for _ in range(4)]
        futures = [method.future(body, timeout=60) for method in methods * 15]
        codes = Counter(future.code().name for future in futures)
        print(f"uploads: peak {server.peak_mib():.0f} MiB, {dict(codes)}")


def start() -> None:
    spans = []
    for _ in range(11):
        began = time.monotonic()
        with running() as server, server.connect() as channel:
            channel.unary_unary(HEALTH)(b"")
            spans.append(time.monotonic() - began)
            idle = server.peak_mib()
    print(f"start: SERVING after {statistics.median(spans) * 1000:.0f} ms, {idle:.0f} MiB")


def main() -> None:
    benchmarks = {
        run.__name__: run for run in (calls, http, traces, searches, overload, uploads, start)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="all of them by default")
    for name in parser.parse_args().names or benchmarks:
        if name not in benchmarks:
            parser.error(f"no benchmark named {name}")
        benchmarks[name]()


if __name__ == "__main__":
    main()
