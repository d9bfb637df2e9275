"""Channels with Matas's settings for deadlines, balancing and retries."""

from typing import Self

import grpc

from matas.settings import DEFAULT_OPTIONS, Options
from matas.v1 import services

DEFAULT_ADDRESS = "127.0.0.1:50051"


class Client:
    """Both services on one channel. Share it between threads, for the life of the process."""

    def __init__(self, channel: grpc.Channel) -> None:
        self.channel = channel
        self.rules = services.RulesService(channel)
        self.engine = services.EngineService(channel)

    def close(self) -> None:
        self.channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient:
    """Both services on one channel, for the event loop that made it."""

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self.channel = channel
        self.rules = services.AsyncRulesService(channel)
        self.engine = services.AsyncEngineService(channel)

    async def close(self) -> None:
        await self.channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def connect(
    address: str = DEFAULT_ADDRESS,
    *,
    credentials: grpc.ChannelCredentials | None = None,
    options: Options | None = None,
) -> Client:
    """Returns at once; calls wait until a server can be reached or their deadline passes.

    Args:
        address: HOST:PORT. Calls are spread over all the addresses that HOST has.
        credentials: For TLS, from grpc.ssl_channel_credentials.
        options: gRPC's channel arguments, in addition to DEFAULT_OPTIONS or in their place.
    """
    arguments = _with_defaults(options)
    if credentials:
        return Client(grpc.secure_channel(address, credentials, arguments))
    return Client(grpc.insecure_channel(address, arguments))


def connect_async(
    address: str = DEFAULT_ADDRESS,
    *,
    credentials: grpc.ChannelCredentials | None = None,
    options: Options | None = None,
) -> AsyncClient:
    """As `connect`, for asyncio. Call it inside the event loop."""
    arguments = _with_defaults(options)
    if credentials:
        return AsyncClient(grpc.aio.secure_channel(address, credentials, arguments))
    return AsyncClient(grpc.aio.insecure_channel(address, arguments))


def _with_defaults(options: Options | None) -> list[tuple[str, str | int]]:
    return list({**DEFAULT_OPTIONS, **(options or {})}.items())
