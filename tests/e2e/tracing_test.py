"""Spans as a collector receives them, and trace ids in the log."""

import concurrent.futures
import queue
import socket
import unittest

import grpc
from google.protobuf import empty_pb2, unknown_fields

from tests.e2e.support import PATIENCE, Server, encode, game

TRACE, PARENT = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
SERVER_KIND = 2


def fields(message, *path):
    """The values at a path of field numbers, which spares the test OTLP's generated code."""
    values = [message]
    for number in path:
        parsed = (unknown_fields.UnknownFieldSet(empty_pb2.Empty.FromString(v)) for v in values)
        values = [field.data for each in parsed for field in each if field.field_number == number]
    return values


def attributes(pairs):
    texts = {fields(pair, 1)[0].decode(): fields(pair, 2, 1) for pair in pairs}
    numbers = {fields(pair, 1)[0].decode(): fields(pair, 2, 3) for pair in pairs}
    return {key: text[0].decode() if text else numbers[key][0] for key, text in texts.items()}


def call(server, method, traceparent, **request):
    service = "EngineService" if method == "FindBestMove" else "RulesService"
    stub = server.channel.unary_unary(f"/matas.v1.{service}/{method}")
    stub(encode(method, **request), PATIENCE, [("traceparent", traceparent)])


class TracingTest(unittest.TestCase):
    def setUp(self):
        self.exports = queue.Queue()
        export = grpc.unary_unary_rpc_method_handler(lambda body, _: self.exports.put(body) or b"")
        service = "opentelemetry.proto.collector.trace.v1.TraceService"
        collector = grpc.server(
            concurrent.futures.ThreadPoolExecutor(1),
            [grpc.method_handlers_generic_handler(service, {"Export": export})],
        )
        port = collector.add_insecure_port("127.0.0.1:0")
        collector.start()
        self.addCleanup(collector.stop, None)
        self.env = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
            "OTEL_BSP_SCHEDULE_DELAY": "10ms",
            "no_grpc_proxy": "127.0.0.1",
        }

    def test_a_call_is_a_span_under_its_callers(self):
        with Server(env=self.env) as server:
            call(server, "GetStatus", f"00-{TRACE}-{PARENT}-00", game=game())  # Not sampled.
            limits = {"nodes": 2000}
            call(server, "FindBestMove", f"00-{TRACE}-{PARENT}-01", game=game(), limits=limits)
            export = self.exports.get(timeout=PATIENCE)
        self.assertEqual(attributes(fields(export, 1, 1, 1))["service.name"], "matas")
        (span,) = fields(export, 1, 2, 2)
        self.assertTrue(self.exports.empty())
        self.assertEqual((fields(span, 1)[0].hex(), fields(span, 4)[0].hex()), (TRACE, PARENT))
        self.assertEqual(fields(span, 5), [b"matas.v1.EngineService/FindBestMove"])
        self.assertEqual(fields(span, 6), [SERVER_KIND])
        self.assertLess(fields(span, 7), fields(span, 8))
        found = attributes(fields(span, 9))
        self.assertEqual(found["matas.nodes"], 2000)
        self.assertIn("matas.queue_wait_us", found)

    def test_a_call_without_a_parent_starts_a_trace_that_the_log_names(self):
        with Server("--log_calls=all", env=self.env | {"OTEL_SERVICE_NAME": "chess"}) as server:
            call(server, "GetStatus", 'nonsense"', game=game())
            logged = server.wait_for_log("call")["trace_id"]
            export = self.exports.get(timeout=PATIENCE)
        self.assertEqual(attributes(fields(export, 1, 1, 1))["service.name"], "chess")
        self.assertEqual(fields(export, 1, 2, 2, 1)[0].hex(), logged)

    def test_the_log_has_the_callers_trace_id_with_traces_off(self):
        env = self.env | {"OTEL_EXPORTER_OTLP_PROTOCOL": "http/json"}
        with Server("--log_calls=all", env=env) as server:
            call(server, "GetStatus", f"00-{TRACE}-{PARENT}-01", game=game())
            self.assertEqual(server.wait_for_log("call")["trace_id"], TRACE)
        self.assertIn("OTEL_EXPORTER_OTLP_PROTOCOL must be grpc", server.log[0]["error"])
        self.assertTrue(self.exports.empty())

    def test_a_collector_that_never_answers_holds_up_neither_calls_nor_shutdown(self):
        with socket.create_server(("127.0.0.1", 0)) as silent:
            env = self.env | {
                "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}",
                "OTEL_EXPORTER_OTLP_TIMEOUT": "1000s",
                "OTEL_BSP_MAX_QUEUE_SIZE": "20",
                "OTEL_BSP_MAX_EXPORT_BATCH_SIZE": "5",
            }
            with Server(env=env) as server:
                for _ in range(300):
                    self.assertIn("status", server.call("GetStatus", game=game()))
        self.assertNotIn("not JSON", [entry["message"] for entry in server.log])
