"""From a URL to a Redis client."""

import asyncio
import inspect
import re
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import Redis, Sentinel
from redis.asyncio.connection import AbstractConnection, ConnectionPool, parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, RedisError

from upcard.store.records import StoreError

TIMEOUT_SECONDS = 2.0
_SENTINEL_PORT = 26379
_ASK_SENTINEL_SECONDS = 0.5
# A URL may be shared with another program, whose options for decoding, timeouts and retries would
# break us. Of the options common to all kinds of connection, only these are used.
_KEPT_OPTIONS = {"db", "username", "password", "client_name", "protocol"}
_IGNORED_OPTIONS = {
    *inspect.signature(AbstractConnection).parameters,
    "max_connections",
} - _KEPT_OPTIONS


def connect(url: str, timeout: float, opened: AsyncExitStack) -> Redis:
    options: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 1, (ConnectionError,)),
    }
    try:
        if urlsplit(url).scheme.endswith("+sentinel"):
            redis = _through_sentinels(url, options, opened)
        else:
            redis = Redis.from_pool(ConnectionPool(**options, **_options_in(url)))
        redis.connection_pool.make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError):
        raise StoreError(
            "The Redis URL is not one, or has an unknown option: expected something like "
            "redis://localhost:6379/0 or redis+sentinel://one:26379,two:26379/service."
        ) from None
    opened.push_async_callback(redis.aclose)
    return redis


def _options_in(url: str) -> dict[str, Any]:
    given = parse_url(url)
    # redis-py would take a mistyped database for database 0, which may be another installation's.
    if "path" not in given and not re.fullmatch(r"/?\d*/?", urlsplit(url).path):
        raise ValueError
    return {name: value for name, value in given.items() if name not in _IGNORED_OPTIONS}


def _through_sentinels(url: str, options: dict[str, Any], opened: AsyncExitStack) -> Redis:
    parts = urlsplit(url)
    credentials, at, hosts = parts.netloc.rpartition("@")
    service, _, database = parts.path.strip("/").partition("/")
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not service or not all(address.hostname for address in addresses):
        raise ValueError
    given = _options_in(f"redis://{credentials}{at}master/{database}?{parts.query}")
    del given["host"]
    given["ssl"] = parts.scheme.startswith("rediss")
    for_sentinels = {name: value for name, value in given.items() if name.startswith("ssl")}
    for_sentinels |= {"password": given.pop("sentinel_password", None), "socket_timeout": 0.5}
    sentinel = Sentinel(
        [(str(address.hostname), address.port or _SENTINEL_PORT) for address in addresses],
        sentinel_kwargs=for_sentinels,
    )
    opened.push_async_callback(sentinel.aclose)
    master: Redis = sentinel.master_for(unquote(service), **options | given)
    assert isinstance(master.connection_pool, SentinelConnectionPool)
    opened.callback(asyncio.create_task(_follow_the_master(master.connection_pool)).cancel)
    return master


async def _follow_the_master(pool: SentinelConnectionPool) -> None:
    """After a failover the old master accepts writes, and loses them, until Sentinel demotes it.

    redis-py asks Sentinel only when it connects, so we poll. Calls then go to the new master.
    """
    while True:
        await asyncio.sleep(_ASK_SENTINEL_SECONDS)
        with suppress(RedisError, OSError), heeding_cancellation():
            await pool.get_master_address()  # type: ignore[no-untyped-call]


@contextmanager
def heeding_cancellation() -> Iterator[None]:
    """redis-py sends with `wait_for`, which before Python 3.12 can swallow a cancellation."""
    task = asyncio.current_task()
    assert task is not None
    before = task.cancelling()
    try:
        yield
    finally:
        if task.cancelling() > before:
            raise asyncio.CancelledError


def public_name(url: str) -> str:
    """The URL without its password, which may stand before the host or in the query."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"
