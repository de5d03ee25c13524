"""The pages and their files."""

import gzip
from contextlib import suppress
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from upcard.protocol.refusals import Code, Refusal, unavailable
from upcard.services.join_codes import key_in_link
from upcard.services.lobby import key_in
from upcard.store.records import StoreUnavailable
from upcard.web.chosen_language import language_of
from upcard.web.identity import Visitor, recognise, renew
from upcard.web.routes.declaration import HTML, Routes
from upcard.web.site import site_of
from upcard.web.ways_in import key_by_code, table_by_key
from upcard.words import Text, say
from upcard.words.languages import Language, nearest

route = Routes()

# Every link in a page repeats "../" for each level, so a very deep path would make it huge.
_DEEPEST = 32
# With its spaces and dashes. A key is much longer.
_LONGEST_TYPED_CODE = 12
# A link, and the message that it came in.
_LONGEST_PASTE = 1000
_CODE_STATUS = {Code.LINK_REPLACED: 410, Code.TOO_MANY: 429}


@route("GET /", "The lobby's page", HTML)
async def lobby(request: Request) -> Response:
    return await _renewing_the_cookie(request, "lobby.html")


@route("GET /learn", "The trainer's page", HTML)
async def learn(request: Request) -> Response:
    return await _renewing_the_cookie(request, "learn.html")


@route("GET /admin", "The operator's page", HTML)
async def admin(request: Request) -> Response:
    return _page(request, "admin.html")


@route("GET /t/{key:path}", "A table's page", HTML)
async def table(request: Request) -> Response:
    return await _at_table(request, "t", "table.html")


@route("GET /tv", "A page that asks for a code, for a big screen", HTML, name="tv_by_code")
@route("GET /tv/{key:path}", "A table's page for a big screen", HTML)
async def tv(request: Request) -> Response:
    """A remote control may type the code where the key goes."""
    typed = request.path_params.get("key", "")
    if len(typed) <= _LONGEST_TYPED_CODE:
        return await _by_code(request, typed, "tv")
    return await _at_table(request, "tv", "tv.html")


@route("GET /j", "A page that asks for a code", HTML, name="ask_for_code")
@route("GET /j/{code:path}", "Redirects to the code's table", HTML)
async def join_by_code(request: Request) -> Response:
    typed = request.path_params.get("code") or request.query_params.get("code", "")
    return await _by_code(request, typed, "tv" if "tv" in request.query_params else "t")


async def _renewing_the_cookie(request: Request, page: str) -> Response:
    response = _page(request, page)
    with suppress(StoreUnavailable):
        renew(request, response, await recognise(request))
    return response


async def _at_table(request: Request, folder: str, page: str) -> Response:
    site, visitor = site_of(request), Visitor()
    name: Text = "Upcard"
    typed: str = request.path_params["key"]
    key, asks_name = key_in(typed), False
    try:
        visitor = await recognise(request)
        table_id, key = await table_by_key(request, key, visitor.player)
        # The page of a damaged table learns from its socket what is wrong.
        with suppress(Refusal):
            found = await site.lobby.read(table_id)
            name = found.name
            asks_name = not visitor.account and key == found.keyring.current.key
    except Refusal as refusal:
        if refusal.code is Code.TOO_MANY:
            return PlainTextResponse(_said(refusal.text, language_of(request)), 429)
        if refusal.code is Code.LINK_REPLACED:
            return _page(request, "replaced.html", 410)
        return missing(request)
    except StoreUnavailable:
        pass  # The page will show that the store is away, and keep trying.
    if key != typed:
        return _redirect(request, f"{folder}/{key}")
    response = _page(request, page, name=name, key=key, join="" if asks_name else "hidden")
    renew(request, response, visitor)
    return response


async def _by_code(request: Request, typed: str, folder: str) -> Response:
    """The box for a code takes a link too. Only its key is used, so it leads to no other site."""
    typed, status = typed[:_LONGEST_PASTE], 200
    message: Text = ""
    try:
        if key := key_in_link(typed):
            found = await table_by_key(request, key, (await recognise(request)).player)
            return _redirect(request, f"{folder}/{found.key}")
        if typed.strip():
            return _redirect(request, f"{folder}/{await key_by_code(request, typed)}")
    except Refusal as refusal:
        status, message = _CODE_STATUS.get(refusal.code, 404), refusal.text
    except StoreUnavailable:
        status, message = 503, unavailable().text
    wants_tv = "checked" if folder == "tv" else ""
    return _page(request, "code.html", status, message=message, typed=typed, tv=wants_tv)


def _redirect(request: Request, path: str) -> Response:
    # Not cached: where a replaced key leads depends on who asks, and a code lapses.
    return RedirectResponse("../" * _depth(request) + path, headers={"cache-control": "no-store"})


async def static(request: Request) -> Response:
    client = site_of(request).client
    asset = client.asset(request.path_params["name"])
    if asset is None:
        raise Refusal(Code.NOT_FOUND, say("no-such-file"))
    # During a rolling upgrade a page may ask for another version's file. Do not let it cache ours.
    current = request.path_params["version"] == client.version
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    return _respond(request, asset.plain, asset.gzipped, asset.media_type, caching)


def missing(request: Request) -> Response:
    return _page(request, "missing.html", 404)


def _page(request: Request, file: str, status: int = 200, **facts: Text) -> Response:
    site = site_of(request)
    # The operator's page is in English only.
    language = nearest([]) if file == "admin.html" else language_of(request)
    said = {name: _said(text, language) for name, text in facts.items()}
    base_url = site.addresses.base(request).url
    html = site.client.page(file, _depth(request), base_url, language, said).encode()
    response = _respond(request, html, _gzipped(html), "text/html", "no-cache")
    response.headers.add_vary_header("Accept-Language, Cookie")
    response.status_code = status
    return response


def _said(text: Text, language: Language) -> str:
    if isinstance(text, str):
        return text
    runs_left_to_right = language.format("language-direction", {}) == "ltr"
    return (text.with_names_isolated() if runs_left_to_right else text).to(language)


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
