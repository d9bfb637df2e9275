"""Starts the real server for a benchmark, and reads what it has used."""

import ctypes
import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import grpc


@dataclass
class Server:
    pid: int
    address: str
    http_address: str  # With port 0 unless it has --http_listen.

    def connect(self) -> grpc.Channel:
        options = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]
        return grpc.insecure_channel(self.address, options)

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def running(*flags: str, **environment: str) -> Iterator[Server]:
    command = ["service/server", "--listen=127.0.0.1:0", "--search_threads=2", "--rules_threads=2"]
    variables = os.environ | environment
    with subprocess.Popen([*command, *flags], stderr=subprocess.PIPE, env=variables) as process:
        try:
            ready = next(line for line in process.stderr or () if b'"serving"' in line)
            ports = json.loads(ready)
            yield Server(process.pid, *(f"127.0.0.1:{ports[key]}" for key in ("port", "http_port")))
        finally:
            process.kill()
