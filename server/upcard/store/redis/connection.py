"""How we talk to Redis."""

from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError

from upcard.store.records import StoreError

_TIMEOUT_SECONDS = 2
_MOST_CONNECTIONS = 16


def connect(url: str) -> Redis:
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=_MOST_CONNECTIONS,
            timeout=_TIMEOUT_SECONDS,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            # A retry can run a script twice. Ours are written for that.
            retry=Retry(NoBackoff(), 1, (ConnectionError,)),
        )
    except ValueError:
        raise StoreError(
            "The Redis URL is not one: expected something like redis://localhost:6379/0."
        ) from None
    return Redis.from_pool(pool)


def public_name(url: str) -> str:
    """The URL without its password, which may stand before the host or in the query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
