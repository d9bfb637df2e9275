"""What deploy/service_config.json makes a gRPC client do, against a scripted server."""

import collections
import json
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
from matas.v1 import engine_service_pb2, rules_service_pb2

CONFIG = json.loads(Path("deploy/service_config.json").read_text())
METHODS = {
    f"/{service.full_name}/{method.name}": method
    for module in (rules_service_pb2, engine_service_pb2)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}
# A small throttle stops retries after five failures, not five hundred.
TOKENS = 10


class ScriptedServer(grpc.GenericRpcHandler):
    """A request names the status of every other attempt, or asks for a call that never ends."""

    def __init__(self):
        self.attempts = collections.Counter()
        self.arrived = threading.Semaphore(0)

    def service(self, details):
        return grpc.unary_stream_rpc_method_handler(self.answer)

    def answer(self, request, context):
        if request in (b"hang", b"reply and hang"):
            ended = threading.Event()
            context.add_callback(ended.set)
            self.arrived.release()
            if request != b"hang":
                yield b"first"
            ended.wait(60)
            return
        self.attempts[request] += 1
        if self.attempts[request] % 2:
            context.abort(grpc.StatusCode[request.decode()], "the first attempt")
        yield b"retried"


class ServiceConfigTest(unittest.TestCase):
    def setUp(self):
        self.script = ScriptedServer()
        server = grpc.server(ThreadPoolExecutor(4), [self.script])
        self.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
        self.addCleanup(server.stop, 0)

    def connect(self, **changes):
        options = [("grpc.service_config", json.dumps(CONFIG | changes))]
        channel = grpc.insecure_channel(self.address, [*options, ("grpc.enable_http_proxy", 0)])
        return self.enterContext(channel)

    def test_every_method_is_retried_when_unavailable(self):
        channel = self.connect()
        for path in METHODS:
            self.assertEqual(list(channel.unary_stream(path)(b"UNAVAILABLE")), [b"retried"], path)

    def test_a_unary_call_that_a_stopping_server_cancels_is_retried(self):
        channel = self.connect()
        for path, method in METHODS.items():
            if not method.server_streaming:
                self.assertEqual(channel.unary_unary(path)(b"CANCELLED"), b"retried", path)

    def test_a_callers_own_cancellations_leave_retries_on(self):
        for path, method in METHODS.items():
            with self.subTest(path):
                # Another ratio for each method, as gRPC shares equal throttles within a process.
                ratio = (1 + list(METHODS).index(path)) / 1000
                channel = self.connect(retryThrottling={"maxTokens": TOKENS, "tokenRatio": ratio})
                for _ in range(TOKENS):
                    if method.server_streaming:
                        call = channel.unary_stream(path)(b"reply and hang")
                        next(call)
                    else:
                        call = channel.unary_unary(path).future(b"hang")
                    self.assertTrue(self.script.arrived.acquire(timeout=60))
                    call.cancel()
                self.script.attempts.clear()
                self.assertEqual(channel.unary_unary(path)(b"UNAVAILABLE"), b"retried")
