"""The four kinds of method that the stubs are made of. Each raises MatasError.

`timeout` is in seconds: by default 60, or 600 for imports and reviews. `metadata` holds headers,
such as ("traceparent", ...).
"""

from collections.abc import AsyncGenerator, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

import grpc

from matas.errors import MatasError
from matas.settings import default_timeout

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Metadata = Sequence[tuple[str, str]]


@contextmanager
def _matas_errors() -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        raise MatasError.from_grpc(error) from None


class _Method(Generic[Request, Reply]):
    _streams = False

    def __init__(self, channel: Any, path: str, request: type[Request], reply: type[Reply]) -> None:
        bind = channel.unary_stream if self._streams else channel.unary_unary
        self._request = request
        self._timeout = default_timeout(path.rpartition("/")[2])
        self._call = bind(path, request.SerializeToString, reply.FromString)  # type: ignore[attr-defined]

    def _start(self, request: Request, timeout: float | None, metadata: Metadata) -> Any:
        # The server would read another message's bytes as this one's.
        if not isinstance(request, self._request):
            raise TypeError(f"expected {self._request.__name__}, not {type(request).__name__}")
        timeout = self._timeout if timeout is None else timeout
        return self._call(request, timeout=timeout, metadata=tuple(metadata))


class Unary(_Method[Request, Reply]):
    def __call__(
        self, request: Request, *, timeout: float | None = None, metadata: Metadata = ()
    ) -> Reply:
        with _matas_errors():
            return self._start(request, timeout, metadata)


class AsyncUnary(_Method[Request, Reply]):
    async def __call__(
        self, request: Request, *, timeout: float | None = None, metadata: Metadata = ()
    ) -> Reply:
        with _matas_errors():
            return await self._start(request, timeout, metadata)


class Stream(_Method[Request, Reply]):
    """The call starts with the first read. Closing or dropping the generator cancels it."""

    _streams = True

    def __call__(
        self, request: Request, *, timeout: float | None = None, metadata: Metadata = ()
    ) -> Generator[Reply, None, None]:
        call = self._start(request, timeout, metadata)
        try:
            with _matas_errors():
                yield from call
        finally:
            call.cancel()


class AsyncStream(_Method[Request, Reply]):
    """The call starts with the first read. Closing or dropping the generator cancels it."""

    _streams = True

    async def __call__(
        self, request: Request, *, timeout: float | None = None, metadata: Metadata = ()
    ) -> AsyncGenerator[Reply, None]:
        call = self._start(request, timeout, metadata)
        try:
            with _matas_errors():
                async for reply in call:
                    yield reply
        finally:
            call.cancel()
