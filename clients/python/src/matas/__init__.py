"""A client for Matas, the stateless chess service. The messages are in matas.v1."""

from matas.client import AsyncClient, Client, connect, connect_async
from matas.errors import MatasError

__all__ = ["AsyncClient", "Client", "MatasError", "connect", "connect_async"]
