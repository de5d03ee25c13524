"""The HTTP routes. A client calls them a few times, so the standard library on a thread will do."""

import asyncio
from http.client import HTTPException
from typing import NamedTuple, TypeVar
from urllib.error import HTTPError, URLError
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

import msgspec

from upcard.remote.errors import Refused, Unreachable
from upcard.remote.proxies import bypass_advice, usable_proxy, via_proxy

T = TypeVar("T")

TIMEOUT_SECONDS = 10
_MOST_BYTES = 1 << 20


class ErrorBody(msgspec.Struct):
    """A refusal, from a route or on the socket."""

    code: str
    message: str
    id: str | None = None
    field: str | None = None

    def refusal(self) -> Refused:
        refusal = Refused(self.code, self.message)
        refusal.field = self.field
        return refusal


class Reply(NamedTuple):
    status: int
    content: bytes
    # Where a redirect leads.
    location: str


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would carry the token to whichever server it names."""

    def redirect_request(self, *arguments: object, **options: object) -> None:
        return None


async def request(
    root: str,
    path: str,
    token: str | None,
    body: object,
    answer: type[T],
    most_bytes: int = _MOST_BYTES,
) -> T:
    """POST the body, or GET if it is None."""
    reply = await fetch(root, path, token, body, most_bytes)
    try:
        if reply.status < 300:
            return msgspec.json.decode(reply.content, type=answer)
        error_body = msgspec.json.decode(reply.content, type=ErrorBody)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise not_upcard(root, reply.status) from None
    raise error_body.refusal()


async def fetch(
    root: str,
    path: str,
    token: str | None = None,
    body: object = None,
    most_bytes: int = _MOST_BYTES,
) -> Reply:
    data = None if body is None else msgspec.json.encode(body)
    headers = {"Content-Type": "application/json", "User-Agent": "upcard", **credentials(token)}
    asked = Request(root + path, data, headers)
    proxy = usable_proxy(root)
    try:
        return await asyncio.to_thread(_open, asked, proxy, most_bytes)
    except (OSError, HTTPException) as error:
        raise unreachable(root, error) from None


def credentials(token: str | None) -> dict[str, str]:
    """As a cookie too, since a proxy may put a token of its own in `Authorization`."""
    return {"Authorization": f"Bearer {token}", "Cookie": f"upcard={token}"} if token else {}


def unreachable(root: str, error: Exception) -> Unreachable:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ConnectionRefusedError):
        why = "nothing is listening there"
    elif isinstance(cause, TimeoutError):
        why = "it does not answer"
    else:
        why = getattr(cause, "strerror", None) or str(cause) or "it hung up"
    return Unreachable(
        f"Cannot reach {root}{via_proxy(root)}: {why.rstrip('.')}.{bypass_advice(root)}"
    )


def not_upcard(root: str, status: int) -> Unreachable:
    if 300 <= status < 400:
        return Unreachable(
            f"{root} redirects elsewhere. Use the address that a browser ends up at."
        )
    return Unreachable(
        f"No Upcard server answers at {root}{via_proxy(root)} (HTTP {status}).{bypass_advice(root)}"
    )


def _open(asked: Request, proxy: str | None, most_bytes: int) -> Reply:
    opener = build_opener(_NoRedirects, ProxyHandler({asked.type: proxy} if proxy else {}))
    try:
        response = opener.open(asked, timeout=TIMEOUT_SECONDS)
    except HTTPError as error:
        response = error
    with response:
        location = response.headers.get("Location", "")
        return Reply(response.status, response.read(most_bytes), location)
