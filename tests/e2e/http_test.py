"""The HTTP port, and /metrics. Memory is judged by the process's size, and harm by a bystander."""

import base64
import contextlib
import http.client
import json
import re
import socket
import ssl
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from google.protobuf import json_format, message_factory
from google.rpc import error_details_pb2

from tests.e2e.support import (
    BINARY,
    ENDLESS,
    METHODS,
    PATIENCE,
    Server,
    ServerTest,
    encode,
    game,
    wait_until,
)

LISTEN = "--http_listen=127.0.0.1:0"
JSON = {"content-type": "application/json"}


def path_of(method):
    return f"/{METHODS[method].containing_service.full_name}/{method}"


def pgn(text):
    return {"pgn": base64.b64encode(text).decode()}


def connect(server, port="http_port", tls=None, host="127.0.0.1"):
    if tls:
        connection = http.client.HTTPSConnection(host, server.ports[port], context=tls)
    else:
        connection = http.client.HTTPConnection(host, server.ports[port])
    connection.timeout = PATIENCE
    return contextlib.closing(connection)


def start(connection, method, request, headers=None):
    body = json.dumps(request).encode() if isinstance(request, dict) else request
    connection.request("POST", path_of(method), body, JSON | (headers or {}))


def finish(connection):
    response = connection.getresponse()
    return response.status, response.read()


def post(server, method, request, headers=None, **options):
    with connect(server, **options) as connection:
        start(connection, method, request, headers)
        return finish(connection)


def get(server, path, **options):
    with connect(server, **options) as connection:
        connection.request("GET", path)
        return finish(connection)


def details(body):
    return {detail["type"]: detail["debug"] for detail in json.loads(body)["details"]}


def reason(body):
    return details(body)["google.rpc.ErrorInfo"]["reason"]


def raw_request(method, body, length=None):
    head = f"POST {path_of(method)} HTTP/1.1\r\ncontent-type: application/json\r\n"
    return f"{head}content-length: {length or len(body)}\r\n\r\n".encode() + body


def raw_socket(server, port="http_port"):
    """Its small buffer keeps the kernel from reading replies on the caller's behalf."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(PATIENCE)
    connection.connect(("127.0.0.1", server.ports[port]))
    return connection


def read_to_end(connection):
    return b"".join(iter(lambda: connection.recv(1 << 16), b""))


def wait_for_searches(server, count):
    wait_until(lambda: server.metric("matas_busy_workers", pool="search") == count)


class CallsTest(ServerTest):
    flags = (LISTEN,)

    def test_replies_are_those_of_grpc(self):
        position = {"game": game("e4 e5")}
        for method, request in (
            ("ApplyMove", position | {"move": "Nf3", "include_legal_moves": True}),
            ("ListLegalMoves", position),
            ("ReplayGame", position),
            ("GetHint", position | {"text": {"language": "lt"}}),
        ):
            expected = self.server.start(method, **request).result()
            status, body = post(self.server, method, request)
            self.assertEqual((status, json.loads(body)), (200, json_format.MessageToDict(expected)))
            binary = {"content-type": "application/proto"}
            _, body = post(self.server, method, encode(method, **request), binary)
            self.assertEqual(type(expected).FromString(body), expected)

    def test_an_error_has_its_details_in_both_forms(self):
        status, body = post(self.server, "ApplyMove", {"game": {}, "move": "Ke2"})
        error = json.loads(body)
        self.assertEqual((status, error["code"]), (400, "invalid_argument"))
        self.assertIn("e2", details(body)["matas.v1.MoveRejection"]["squares"])
        value = error["details"][0]["value"]
        self.assertNotIn("=", value)
        info = error_details_pb2.ErrorInfo.FromString(base64.b64decode(value + "=="))
        self.assertEqual((info.reason, reason(body)), ("ILLEGAL_MOVE", "ILLEGAL_MOVE"))

    def test_a_long_stream_arrives_whole_in_either_framing(self):
        request = pgn(b"1. e4 *\n\n1. d4 *\n\n" * 1000)
        expected = list(self.server.start("ImportPgn", **request))
        lines = post(self.server, "ImportPgn", request)[1].splitlines()
        self.assertEqual(
            [json.loads(line) for line in lines], list(map(json_format.MessageToDict, expected))
        )

        message = encode("ImportPgn", **request)
        envelope = struct.pack(">BI", 0, len(message)) + message
        kind = {"content-type": "application/connect+proto"}
        body, replies = post(self.server, "ImportPgn", envelope, kind)[1], []
        reply_type = message_factory.GetMessageClass(METHODS["ImportPgn"].output_type)
        while body[0] == 0:
            end = 5 + int.from_bytes(body[1:5])
            replies.append(reply_type.FromString(body[5:end]))
            body = body[end:]
        self.assertEqual((replies, body), (expected, b"\2\0\0\0\2{}"))

    def test_a_search_answers_before_its_deadline_or_is_told_that_it_passed(self):
        status, body = post(self.server, "FindBestMove", ENDLESS, {"connect-timeout-ms": "1000"})
        reply = json.loads(body)
        outcome = reply["stats"]["stopReason"] if status == 200 else reply["code"]
        self.assertIn(outcome, ("STOP_REASON_DEADLINE", "deadline_exceeded"))

    def test_hanging_up_ends_the_search(self):
        for method in ("FindBestMove", "Analyze"):
            with connect(self.server) as connection:
                start(connection, method, ENDLESS)
                wait_for_searches(self.server, 1)
            wait_for_searches(self.server, 0)
            self.assertEqual(
                self.server.metric("matas_calls_total", method=method, code="CANCELLED"), 1
            )

    def test_an_oversized_upload_is_told_why_though_it_reads_only_when_it_has_sent_all(self):
        megabytes = [b" " * (1 << 20)] * 17
        for body in (b"".join(megabytes), iter(megabytes)):
            status, error = post(self.server, "ImportPgn", body)
            self.assertEqual((status, json.loads(error)["code"]), (429, "resource_exhausted"))

    def test_openapi_has_every_method_and_every_type_that_it_names(self):
        text = get(self.server, "/openapi.json")[1].decode()
        document = json.loads(text)
        schemas = document["components"]["schemas"]
        self.assertEqual(set(document["paths"]), {*map(path_of, METHODS), "/healthz"})
        self.assertEqual(set(re.findall(r'"#/components/schemas/([^"]*)"', text)), set(schemas))
        self.assertEqual(schemas["matas.v1.Game"]["properties"]["moves"]["type"], "array")
        self.assertIn("FEN", schemas["matas.v1.Game"]["properties"]["startFen"]["description"])
        self.assertIn("RULESET_ONLINE", schemas["matas.v1.Ruleset"]["enum"])

    def test_each_port_serves_only_its_own(self):
        self.assertEqual(get(self.server, "/metrics")[0], 404)
        self.assertEqual(post(self.server, "GetStatus", {}, port="metrics_port")[0], 404)
        self.assertEqual(get(self.server, "/healthz", port="metrics_port")[0], 200)


class LifecycleTest(unittest.TestCase):
    def test_a_taken_port_stops_the_start(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            flag = f"--http_listen=127.0.0.1:{taken.getsockname()[1]}"
            command = [BINARY, "--listen=127.0.0.1:0", flag]
            result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(result.returncode, 1)
        self.assertIn("--http_listen: cannot listen", result.stderr)

    def test_names_and_the_ipv6_wildcard_take_ipv4_callers(self):
        with Server("--http_listen=localhost:0", "--metrics_listen=[::]:0") as server:
            self.assertEqual(get(server, "/healthz")[0], 200)
            self.assertEqual(get(server, "/metrics", port="metrics_port")[0], 200)

    def test_shutdown(self):
        flags = (LISTEN, f"--drain_delay={PATIENCE}s", "--shutdown_grace=0")
        with Server(*flags) as server, connect(server) as busy, raw_socket(server) as silent:
            start(busy, "FindBestMove", ENDLESS)
            wait_until(lambda: server.searches_begun() == 1)
            server.process.terminate()
            server.wait_for_log("draining")
            self.assertEqual(get(server, "/healthz")[0], 503)
            self.assertEqual(post(server, "GetStatus", {"game": {}})[0], 200)
            server.process.terminate()
            self.assertIn(b"STOP_REASON_SHUTDOWN", finish(busy)[1])
            self.assertEqual(read_to_end(silent), b"")
            server.wait_for_log("stopped")


class IsolationTest(unittest.TestCase):
    def setUp(self):
        self.crowd = self.enterContext(contextlib.ExitStack())

    def serve(self, *flags):
        small = ("--request_memory_mib=32", "--search_threads=1", "--rules_threads=1")
        return self.enterContext(Server(LISTEN, *small, *flags))

    def join(self, server, sent=b"", port="http_port"):
        connection = self.crowd.enter_context(raw_socket(server, port))
        connection.sendall(sent)
        return connection

    def assert_unharmed(self, server):
        self.assertEqual(post(server, "GetStatus", {"game": {}})[0], 200)
        self.assertIn("move", server.call("FindBestMove", game=game(), level=1))
        if not server.is_sanitized():
            # The program, calls and one worker, as docs/operations.md gives them.
            self.assertLess(server.peak_mib(), 32 + 1.5 * 32 + 48)

    def assert_all_is_freed(self, server):
        self.crowd.close()
        wait_until(lambda: server.metric("matas_request_memory_bytes") == 0)
        self.assertEqual(post(server, "ImportPgn", pgn(b"1. e4 *" + b" " * 5_000_000))[0], 200)

    def test_json_that_would_swell(self):
        server = self.serve()
        for method, body, expected in (
            ("GetStatus", b'{"game":{"moves":[%s""]}}' % (b'"",' * 3_000_000), "LIMIT_EXCEEDED"),
            ("ExportPgn", b'{"pgnGame":{"tags":[%s{}]}}' % (b"{}," * 5_000_000), "LIMIT_EXCEEDED"),
            ("GetStatus", b'{"game":{"ruleset":"%s"}}' % (b" " * 16_000_000), "INVALID_FIELD"),
        ):
            self.assertEqual(reason(post(server, method, body)[1]), expected)
        self.assert_unharmed(server)

    def test_paused_uploads(self):
        server = self.serve()
        for _ in range(16):
            self.join(server, raw_request("ImportPgn", b" " * 15_000_000)[:-1])
            self.assert_unharmed(server)
        self.assertGreater(server.metric("matas_shed_calls_total", cause="memory"), 0)
        self.assert_all_is_freed(server)

    def test_unread_streams(self):
        server = self.serve()
        request = raw_request("ImportPgn", json.dumps(pgn(b"1. e4 e5 *\n" * 300_000)).encode())
        for _ in range(12):
            self.join(server, request).recv(1)
        self.assert_unharmed(server)
        self.assertGreater(server.metric("matas_shed_calls_total", cause="memory"), 0)
        self.assert_all_is_freed(server)

    def test_silent_sockets_and_claimed_lengths(self):
        server = self.serve("--max_connections=300", f"--stalled_reader_timeout={PATIENCE}s")
        oldest = self.join(server)
        for _ in range(200):
            self.join(server)
            self.join(server, raw_request("GetStatus", b"{", length=16_000_000))
            self.join(server, b"GET /metr", "metrics_port")
        self.assertEqual(read_to_end(oldest), b"")
        self.assert_unharmed(server)
        self.assertLessEqual(server.metric("matas_connections"), 300)
        self.assertEqual(server.metric("matas_shed_calls_total"), 0)

    def test_a_caller_who_stops_is_cut_off(self):
        server = self.serve("--stalled_reader_timeout=2s")
        silent, half_head = self.join(server), self.join(server, b"GET /hea")
        half_body = self.join(server, raw_request("GetStatus", b"{}")[:-1])
        body = json.dumps(pgn(b"1. e4 e5 *\n" * 100_000)).encode()
        self.join(server, raw_request("ImportPgn", body))
        self.assertEqual((read_to_end(silent), read_to_end(half_head)), (b"", b""))
        self.assertIn(b"OVERLOADED", read_to_end(half_body))
        wait_until(lambda: server.metric("matas_shed_calls_total", cause="stalled_reader") == 2)
        wait_until(lambda: server.metric("matas_connections") == 0)


class TlsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        certificate, key = self.issue("server")
        self.flags = (LISTEN, f"--tls_cert_file={certificate}", f"--tls_key_file={key}")

    def issue(self, name):
        certificate, key = self.folder / f"{name}.crt", self.folder / f"{name}.key"
        command = [Path(sys.executable).with_name("openssl"), "req", "-x509", "-nodes"]
        command += ["-newkey", "ed25519", "-subj", f"/O=Club/CN={name}", "-keyout", key]
        command += ["-out", certificate, "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, check=True, capture_output=True)
        return certificate, key

    def client(self, name=None):
        context = ssl.create_default_context(cafile=self.folder / "server.crt")
        if name:
            context.load_cert_chain(*self.issue(name))
        return context

    @staticmethod
    def answers(server, tls, headers=None):
        try:
            return post(server, "GetStatus", {"game": {}}, headers, tls=tls)[0] == 200
        except (OSError, http.client.HTTPException):
            return False

    def test_renewal_serves_new_connections_and_leaves_open_ones(self):
        old = self.client()
        with Server(*self.flags, "--tls_reload_interval=1s") as server:
            self.assertFalse(self.answers(server, None))
            with connect(server, tls=old) as connection:
                start(connection, "GetStatus", {"game": {}})
                self.assertEqual(finish(connection)[0], 200)
                self.issue("server")
                wait_until(lambda: self.answers(server, self.client()))
                self.assertFalse(self.answers(server, old))
                start(connection, "ImportPgn", b" " * 17_000_000)
                self.assertEqual(finish(connection)[0], 429)

    def test_mutual_tls_names_the_caller_also_when_it_resumes(self):
        friend, stranger = self.client("friend"), self.client("stranger")
        flags = (f"--tls_client_ca_file={self.folder}/friend.crt", "--log_calls=all")
        with Server(*self.flags, *flags) as server:
            self.assertFalse(self.answers(server, stranger))
            self.assertFalse(self.answers(server, self.client()))
            trace = "4bf92f3577b34da6a3ce929d0e0e4736"
            headers = f"\r\nconnection: close\r\ntraceparent: 00-{trace}-00f067aa0ba902b7-01\r\n"
            request = raw_request("GetStatus", b'{"game": {}}').replace(
                b"\r\n", headers.encode(), 1
            )
            session = None
            for resumes in (False, True):
                with friend.wrap_socket(
                    raw_socket(server),
                    server_hostname="127.0.0.1",
                    suppress_ragged_eofs=False,
                    session=session,
                ) as connection:
                    connection.sendall(request)
                    self.assertIn(b"200 OK", read_to_end(connection))
                    self.assertEqual(connection.session_reused, resumes)
                    session = connection.session
                call = server.wait_for_log("call")
                self.assertEqual(call["client_subject"], "CN=friend,O=Club")
                self.assertEqual(call["trace_id"], trace)
                self.assertRegex(call["peer"], r"^ipv4:127\.0\.0\.1:\d+$")
