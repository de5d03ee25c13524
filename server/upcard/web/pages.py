"""The pages and their files."""

import gzip
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from upcard.protocol.refusals import Code, Refusal
from upcard.store.records import StoreUnavailable
from upcard.web.site import site_of

# What a chat program or a sentence leaves at the end of a pasted link.
_STRAY_ENDINGS = "/.,;:!)]>\"' "


async def lobby(request: Request) -> Response:
    return _page(request, "lobby.html")


async def table(request: Request) -> Response:
    typed: str = request.path_params["key"]
    key = typed.rstrip(_STRAY_ENDINGS)
    site = site_of(request)
    try:
        async with site.limits.guessing(request):
            await site.lobby.find(key)
    except Refusal as refusal:
        if refusal.code is Code.TOO_MANY:
            return PlainTextResponse(refusal.message, 429)
        return missing(request)
    except StoreUnavailable:
        pass  # The page says so, and keeps trying.
    if key != typed:
        return RedirectResponse("../" * _depth(request) + f"t/{quote(key)}")
    return _page(request, "table.html")


async def static(request: Request) -> Response:
    client = site_of(request).client
    asset = client.assets.get(request.path_params["name"])
    if asset is None:
        raise Refusal(Code.NOT_FOUND, "There is no such file.")
    # During a rolling upgrade a page may ask for another version: it must not keep this one.
    current = request.path_params["version"] == client.version
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    return _respond(request, asset.plain, asset.gzipped, asset.media_type, caching)


def missing(request: Request) -> Response:
    response = _page(request, "missing.html")
    response.status_code = 404
    return response


def _page(request: Request, name: str) -> Response:
    html = site_of(request).client.page(name, _depth(request)).encode()
    return _respond(request, html, gzip.compress(html, 6), "text/html", "no-cache")


def _depth(request: Request) -> int:
    path: str = request.scope["path"].removeprefix(request.scope["root_path"])
    return path.count("/") - 1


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
