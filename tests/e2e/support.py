"""Starts the real server on loopback and calls it, with dicts for requests.

class StatusTest(ServerTest):
    def test_turn(self):
        status = self.server.call("GetStatus", game=game("e4"))["status"]
        self.assertEqual(status["turn"], "COLOR_BLACK")
"""

import contextlib
import json
import os
import pathlib
import queue
import subprocess
import threading
import time
import unittest
import urllib.request

import grpc
from google.protobuf import descriptor_pool, json_format, message_factory
from google.rpc import error_details_pb2, status_pb2  # noqa: F401 (registers the detail types)
from matas.v1 import engine_service_pb2, rules_service_pb2

BINARY = os.environ.get("SERVER_UNDER_TEST", "service/server")
# No test is timed: this only turns a hang into a failure.
PATIENCE = 120
SERVING, NOT_SERVING = b"\x08\x01", b"\x08\x02"
METHODS = {
    method.name: method
    for module in (rules_service_pb2, engine_service_pb2)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


def game(moves="", fen="", ruleset="ONLINE", variant="STANDARD"):
    return {
        "start_fen": fen,
        "moves": moves.split() if isinstance(moves, str) else list(moves),
        "ruleset": f"RULESET_{ruleset}",
        "variant": f"VARIANT_{variant}",
    }


ENDLESS = {"game": game(), "limits": {"depth": 1000}}
# How many long searches share one worker.
LONG_SLOTS = 5


def to_dict(message):
    return json_format.MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )


def encode(method, **request):
    kind = message_factory.GetMessageClass(METHODS[method].input_type)
    return json_format.ParseDict(request, kind()).SerializeToString()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.02)


class Failure:
    """A failed call: its code, message, ErrorInfo, and other details by their short type names."""

    def __init__(self, error):
        self.code, self.message = error.code().name, error.details()
        self.trailers = dict(error.trailing_metadata() or ())
        self.details = {}
        status = status_pb2.Status.FromString(self.trailers.get("grpc-status-details-bin", b""))
        for packed in status.details:
            kind = descriptor_pool.Default().FindMessageTypeByName(packed.TypeName())
            detail = message_factory.GetMessageClass(kind).FromString(packed.value)
            self.details[kind.name] = to_dict(detail)
        info = self.details.get("ErrorInfo", {})
        self.reason, self.metadata = info.get("reason"), info.get("metadata", {})
        violations = self.details.get("BadRequest", {}).get("field_violations", [{}])
        self.field = violations[0].get("field")


class Server:
    """A server process with `flags` added to the defaults, as a context manager."""

    def __init__(self, *flags, env=None, credentials=None):
        defaults = [
            "--listen=127.0.0.1:0",
            "--metrics_listen=127.0.0.1:0",
            f"--max_queue_wait={PATIENCE}s",
            f"--max_search_time={PATIENCE}s",
            "--drain_delay=0",
        ]
        self.process = subprocess.Popen(
            [BINARY, *defaults, *flags], stderr=subprocess.PIPE, env=os.environ | (env or {})
        )
        self.log = []
        self._unread_log = queue.Queue()
        self._log_reader = threading.Thread(target=self._read_log, daemon=True)
        self._log_reader.start()
        self.ports = self.wait_for_log("serving")
        self.channel = self.connect(credentials)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Stops the server, which must exit cleanly: that is how a sanitizer's finding shows."""
        self.channel.close()
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        self._log_reader.join()
        self.process.stderr.close()
        if status != 0:
            raise AssertionError(f"the server's exit status is {status}: {self.log}")

    def _read_log(self):
        for line in self.process.stderr:
            try:
                entry = json.loads(line)
            except ValueError:
                entry = {"message": "not JSON", "line": line}
            self.log.append(entry)
            self._unread_log.put(entry)
        self._unread_log.put(None)

    def wait_for_log(self, message):
        """Returns the next log entry with this message."""
        while entry := self._unread_log.get(timeout=PATIENCE):
            if entry["message"] == message:
                return entry
        raise AssertionError(f"the server ended without logging {message!r}: {self.log}")

    def connect(self, credentials=None, port="port", options=()):
        """A channel with a connection of its own."""
        address = f"127.0.0.1:{self.ports[port]}"
        options = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1), *options]
        if credentials:
            return grpc.secure_channel(address, credentials, options)
        return grpc.insecure_channel(address, options)

    def start(self, method, body=None, timeout=PATIENCE, channel=None, **request):
        """Starts a call: a future of the reply message, or for a stream an iterator of them."""
        descriptor, channel = METHODS[method], channel or self.channel
        path = f"/{descriptor.containing_service.full_name}/{method}"
        decode = message_factory.GetMessageClass(descriptor.output_type).FromString
        body = encode(method, **request) if body is None else body
        if descriptor.server_streaming:
            return channel.unary_stream(path, response_deserializer=decode)(body, timeout)
        return channel.unary_unary(path, response_deserializer=decode).future(body, timeout)

    def call(self, method, **request):
        """Returns the reply as a dict, or a stream's replies as a list of them."""
        call = self.start(method, **request)
        if METHODS[method].server_streaming:
            return [to_dict(reply) for reply in call]
        return to_dict(call.result())

    def fail(self, method, **request):
        """Makes a call that must fail, and returns its Failure."""
        try:
            reply = self.call(method, **request)
        except grpc.RpcError as error:
            return Failure(error)
        raise AssertionError(f"{method} did not fail: {str(reply)[:500]}")

    def health(self, service="", channel=None):
        request = b"\x0a" + bytes([len(service)]) + service.encode()
        check = (channel or self.channel).unary_unary("/grpc.health.v1.Health/Check")
        return check(request, PATIENCE)

    def searches_begun(self):
        """A worker is busy sooner: when it is given a search, which its thread has yet to take."""
        return self.metric("matas_queue_wait_seconds_count", pool="search")

    def metric(self, name, **labels):
        """The sum of the series that have this name and these labels."""
        url = f"http://127.0.0.1:{self.ports['metrics_port']}/metrics"
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(url, timeout=PATIENCE) as page:
            samples = [line.rsplit(" ", 1) for line in page.read().decode().splitlines()]
        return sum(
            float(value)
            for series, value in samples
            if series.partition("{")[0] == name
            and all(f'{key}="{label}"' in series for key, label in labels.items())
        )

    def is_sanitized(self):
        return b"__asan_init" in pathlib.Path(f"/proc/{self.process.pid}/exe").read_bytes()

    def peak_mib(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(status.read().split("VmHWM:")[1].split()[0]) / 1024


@contextlib.contextmanager
def saturated(server, count=LONG_SLOTS):
    """Gives a server with one search worker all the endless searches that it takes."""
    before = server.searches_begun()
    calls = [server.start("FindBestMove", **ENDLESS) for _ in range(count)]
    wait_until(lambda: server.searches_begun() == before + count)
    yield calls
    for call in calls:
        call.cancel()


class ServerTest(unittest.TestCase):
    """Shares one server, started with `flags`, among a class's tests."""

    flags = ()

    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server(*cls.flags))
