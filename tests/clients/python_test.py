"""Uses the installed Python package, as tests/clients/run sets it up. mypy checks this file too."""

import asyncio
import os
import pickle
import re
import time
import unittest
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, assert_type

import grpc
from matas import MatasError, connect, connect_async, v1

ADDRESS = os.environ["MATAS_ADDRESS"]
ENDLESS = v1.AnalyzeRequest(game=v1.Game(), limits=v1.SearchLimits(depth=60))
ILLEGAL = v1.ApplyMoveRequest(game=v1.Game(), move="a1a3")


def cancelled_analyses() -> int:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(os.environ["MATAS_METRICS_URL"]) as page:
        series = r'matas_calls_total{code="CANCELLED",method="Analyze"} (\d+)'
        return sum(map(int, re.findall(series, page.read().decode())))


@contextmanager
def cancels_an_analysis() -> Iterator[None]:
    before = cancelled_analyses()
    yield
    deadline = time.monotonic() + 60
    while cancelled_analyses() == before:
        assert time.monotonic() < deadline, "the server saw no cancellation"
        time.sleep(0.02)


class ClientTest(unittest.TestCase):
    def setUp(self) -> None:
        self.matas = self.enterContext(connect(ADDRESS))

    def test_plays_a_game(self) -> None:
        game, status = v1.Game(), v1.PositionStatus()
        while not status.HasField("outcome"):
            level = 8 if len(game.moves) % 2 else 1
            best = self.matas.engine.FindBestMove(v1.FindBestMoveRequest(game=game, level=level))
            played = self.matas.rules.ApplyMove(v1.ApplyMoveRequest(game=game, move=best.move.uci))
            assert_type(played, v1.ApplyMoveResponse)
            game, status = played.game, played.status
        self.assertGreater(len(game.moves), 3)
        self.assertTrue(status.outcome.message)

    def test_an_illegal_move_has_its_rejection(self) -> None:
        with self.assertRaises(MatasError) as caught:
            self.matas.rules.ApplyMove(ILLEGAL)
        for error in (caught.exception, pickle.loads(pickle.dumps(caught.exception))):
            self.assertEqual(error.code, grpc.StatusCode.INVALID_ARGUMENT)
            self.assertEqual(error.reason, "ILLEGAL_MOVE")
            assert error.rejection is not None
            self.assertEqual(error.rejection.reason, v1.REJECTION_REASON_PATH_BLOCKED)
            self.assertEqual(error.localized_message, error.rejection.message)

    def test_a_streams_error_names_the_field(self) -> None:
        with self.assertRaises(MatasError) as caught:
            list(self.matas.engine.Analyze(v1.AnalyzeRequest(game=v1.Game(moves=["e4", "e4"]))))
        error = caught.exception
        self.assertEqual((error.field, error.metadata), ("game.moves[1]", {"move_index": "1"}))
        self.assertIsNone(error.rejection)
        self.assertRegex(str(error), r"^ILLEGAL_HISTORY: game.moves\[1\]")

    def test_another_methods_request_is_refused(self) -> None:
        game: Any = v1.Game()
        with self.assertRaisesRegex(TypeError, "expected GetStatusRequest, not Game"):
            self.matas.rules.GetStatus(game)

    def test_leaving_a_stream_cancels_it(self) -> None:
        with cancels_an_analysis():
            for update in self.matas.engine.Analyze(ENDLESS):
                assert_type(update, v1.AnalyzeResponse)
                break

    def test_retries_with_a_deadline_and_the_headers(self) -> None:
        attempts = []

        def answer(_: bytes, context: Any) -> bytes:
            attempts.append((context.time_remaining(), dict(context.invocation_metadata())))
            context.abort(grpc.StatusCode.UNAVAILABLE, "busy")
            return b""

        methods = {"GetStatus": grpc.unary_unary_rpc_method_handler(answer)}
        handler = grpc.method_handlers_generic_handler("matas.v1.RulesService", methods)
        busy = grpc.server(ThreadPoolExecutor(1), [handler])
        port = busy.add_insecure_port("127.0.0.1:0")
        busy.start()
        self.addCleanup(busy.stop, 0)
        with connect(f"127.0.0.1:{port}") as matas, self.assertRaises(MatasError) as caught:
            matas.rules.GetStatus(v1.GetStatusRequest(), metadata=[("traceparent", "t")])
        self.assertEqual(str(caught.exception), "UNAVAILABLE: busy")
        seen = [(left < 61, headers["traceparent"]) for left, headers in attempts]
        self.assertEqual(seen, [(True, "t")] * 5)


class AsyncClientTest(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self) -> None:
        self.matas = await self.enterAsyncContext(connect_async(ADDRESS))

    async def test_calls_and_streams(self) -> None:
        request = v1.ImportPgnRequest(pgn=b"1. e4 *\n\n1. f3 e5 2. g4 Qh4# 0-1")
        games = [reply.pgn_game.game async for reply in self.matas.rules.ImportPgn(request)]
        reply = await self.matas.rules.GetStatus(v1.GetStatusRequest(game=games[1]))
        self.assertEqual(reply.status.outcome.termination, v1.TERMINATION_CHECKMATE)

    async def test_an_illegal_move_has_its_rejection(self) -> None:
        with self.assertRaises(MatasError) as caught:
            await self.matas.rules.ApplyMove(ILLEGAL)
        assert caught.exception.rejection is not None
        self.assertEqual(caught.exception.rejection.reason, v1.REJECTION_REASON_PATH_BLOCKED)

    async def test_leaving_a_stream_cancels_it(self) -> None:
        with cancels_an_analysis():
            async for _ in self.matas.engine.Analyze(ENDLESS):
                break
            await asyncio.sleep(0.01)  # The event loop closes a dropped generator.


if __name__ == "__main__":
    unittest.main()
