"""A bare HTTP/2 client, for callers that a gRPC library will not play: stalled, silent or many."""

import contextlib
import socket
import struct

from tests.e2e.support import METHODS, PATIENCE

DATA, HEADERS, RESET, SETTINGS, PING, GOAWAY, WINDOW_UPDATE = 0, 1, 3, 4, 6, 7, 8
END_STREAM = ACK = 1
END_HEADERS = 4
MOST_IN_A_FRAME = 16_384
FIRST_WINDOW = 65_535


class RawConnection(contextlib.AbstractContextManager):
    """Never grants room for a reply beyond `reply_window`, and answers no keepalive by itself."""

    def __init__(self, server, reply_window=0):
        self.socket = socket.create_connection(("127.0.0.1", server.ports["port"]), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")
        self._send(SETTINGS, 0, 0, struct.pack(">HI", 4, reply_window))
        self.windows = {0: FIRST_WINDOW}
        self.last_stream = -1
        self.ended = set()

    def __exit__(self, *_):
        self.socket.close()

    def call(self, method, body, withheld=0):
        """Sends all but the last `withheld` bytes of a request, unless the server ends it first."""
        path = f"/{METHODS[method].containing_service.full_name}/{method}"
        fields = {":method": "POST", ":scheme": "http", ":path": path, ":authority": "matas"}
        fields |= {"content-type": "application/grpc", "te": "trailers"}
        literals = (f"\0{len(name):c}{name}{len(text):c}{text}" for name, text in fields.items())
        stream = self.last_stream = self.last_stream + 2
        self.windows[stream] = FIRST_WINDOW
        self._send(HEADERS, END_HEADERS, stream, "".join(literals).encode())
        rest = memoryview(struct.pack(">BI", 0, len(body)) + body)[: 5 + len(body) - withheld]
        while rest and stream not in self.ended:
            size = min(len(rest), MOST_IN_A_FRAME, self.windows[0], self.windows[stream])
            if size == 0:
                self._read_frame()
                continue
            last = size == len(rest) and not withheld
            self._send(DATA, END_STREAM if last else 0, stream, rest[:size])
            rest = rest[size:]
            self.windows[0] -= size
            self.windows[stream] -= size

    def sync(self):
        """Returns when the server has read all that was sent. Raises OSError if it has hung up."""
        self._send(PING, 0, 0, bytes(8))
        while self._read_frame() != (PING, ACK):
            pass

    def wait_for_end(self):
        """Of the last call."""
        while self.last_stream not in self.ended:
            self._read_frame()

    def wait_for_close(self):
        with contextlib.suppress(ConnectionError):
            while True:
                self._read_frame()

    def _send(self, kind, flags, stream, payload):
        head = len(payload).to_bytes(3) + struct.pack(">BBI", kind, flags, stream)
        self.socket.sendall(head + payload)

    def _read(self, size):
        data = b""
        while len(data) < size:
            if not (more := self.socket.recv(size - len(data))):
                raise ConnectionResetError
            data += more
        return data

    def _read_frame(self):
        head = self._read(9)
        kind, flags, stream = struct.unpack(">BBI", head[3:])
        payload = self._read(int.from_bytes(head[:3]))
        if kind == SETTINGS and not flags & ACK:
            self._send(SETTINGS, ACK, 0, b"")
        elif kind == WINDOW_UPDATE:
            self.windows[stream] += int.from_bytes(payload)
        elif kind == RESET or (kind == HEADERS and flags & END_STREAM):
            self.ended.add(stream)
        return kind, flags
