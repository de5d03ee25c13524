"""The pages and their files."""

import gzip
from contextlib import suppress
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from upcard.protocol.refusals import Code, Refusal
from upcard.services.lobby import key_in
from upcard.store.records import StoreUnavailable
from upcard.web.identity import Visitor, recognise, renew
from upcard.web.site import site_of

# Every link in a page repeats "../" for each level, so a very deep path would make it huge.
_DEEPEST = 32


async def lobby(request: Request) -> Response:
    response = _page(request, "lobby.html")
    with suppress(StoreUnavailable):
        renew(request, response, await recognise(request))
    return response


async def table(request: Request) -> Response:
    site, visitor = site_of(request), Visitor()
    typed: str = request.path_params["key"]
    key = key_in(typed)
    try:
        async with site.limits.guessing(request):
            visitor = await recognise(request)
            key = (await site.lobby.find(key, visitor.player)).key
    except Refusal as refusal:
        if refusal.code is Code.TOO_MANY:
            return PlainTextResponse(refusal.message, 429)
        if refusal.code is Code.LINK_REPLACED:
            return _page(request, "replaced.html", 410)
        return missing(request)
    except StoreUnavailable:
        pass  # The page will show that the store is away, and keep trying.
    if key != typed:
        # Not cached, because where a replaced key leads depends on who asks.
        headers = {"cache-control": "no-store"}
        return RedirectResponse("../" * _depth(request) + f"t/{key}", headers=headers)
    response = _page(request, "table.html")
    renew(request, response, visitor)
    return response


async def static(request: Request) -> Response:
    client = site_of(request).client
    asset = client.assets.get(request.path_params["name"])
    if asset is None:
        raise Refusal(Code.NOT_FOUND, "There is no such file.")
    # During a rolling upgrade a page may ask for another version's file. Do not let it cache ours.
    current = request.path_params["version"] == client.version
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    return _respond(request, asset.plain, asset.gzipped, asset.media_type, caching)


def missing(request: Request) -> Response:
    return _page(request, "missing.html", 404)


def _page(request: Request, name: str, status: int = 200) -> Response:
    html = site_of(request).client.page(name, _depth(request)).encode()
    response = _respond(request, html, _gzipped(html), "text/html", "no-cache")
    response.status_code = status
    return response


@lru_cache(maxsize=8)
def _gzipped(html: bytes) -> bytes:
    return gzip.compress(html, 6)


def _depth(request: Request) -> int:
    """How many folders deep the browser thinks it is. An escaped slash does not count."""
    slashes: int = request.scope["raw_path"].count(b"/") - request.scope["root_path"].count("/")
    return min(slashes - 1, _DEEPEST)


def _respond(
    request: Request, plain: bytes, gzipped: bytes, media_type: str, caching: str
) -> Response:
    headers = {"cache-control": caching, "vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, 200, headers | {"content-encoding": "gzip"}, media_type)
    return Response(plain, 200, headers, media_type)


routes = [
    Route("/", lobby),
    Route("/t/{key:path}", table),
    Route("/static/{version}/{name:path}", static),
]
