from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.bodies import PlayNowRequest, TableRequest
from upcard.web.identity import identify
from upcard.web.json_api import answer, read_body, read_number
from upcard.web.site import site_of


async def presets(request: Request) -> Response:
    return answer(site_of(request).lobby.catalogue())


async def public_tables(request: Request) -> Response:
    offset = read_number(request, "offset", 0, range(1_000_001))
    limit = read_number(request, "limit", 20, range(1, 101))
    return answer(await site_of(request).lobby.page(offset, limit))


async def host(request: Request) -> Response:
    site = site_of(request)
    keys = await site.lobby.host(await read_body(request, TableRequest), await identify(request))
    return answer(site.addresses.base(request).links(*keys))


async def play_now(request: Request) -> Response:
    site = site_of(request)
    keys = await site.lobby.play_now((await read_body(request, PlayNowRequest)).preset)
    return answer(site.addresses.base(request).links(*keys))


routes = [
    Route("/api/presets", presets),
    Route("/api/tables", public_tables),
    Route("/api/tables", host, methods=["POST"]),
    Route("/api/play-now", play_now, methods=["POST"]),
]
