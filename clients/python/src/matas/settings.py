"""The deadlines and channel arguments that every client starts from."""

import json
from collections.abc import Mapping
from importlib import resources

Options = Mapping[str, str | int]

_CONFIG = json.loads(resources.files("matas").joinpath("service_config.json").read_text())

# The calls carry the timeouts. In the config, gRPC would keep them from the server, and allow no
# caller a longer one.
_TIMEOUTS: dict[str | None, float] = {}
for _entry in _CONFIG["methodConfig"]:
    _seconds = float(_entry.pop("timeout").removesuffix("s"))
    _TIMEOUTS |= {name.get("method"): _seconds for name in _entry["name"]}

DEFAULT_OPTIONS: Options = {
    "grpc.service_config": json.dumps(_CONFIG),
    # A node that vanishes resets no connection. The server allows a ping every 10 s.
    "grpc.keepalive_time_ms": 20_000,
    "grpc.keepalive_timeout_ms": 10_000,
    "grpc.http2.ping_timeout_ms": 10_000,
    "grpc.http2.max_pings_without_data": 0,
}


def default_timeout(method: str) -> float:
    return _TIMEOUTS.get(method, _TIMEOUTS[None])
