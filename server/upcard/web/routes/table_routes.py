from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.bodies import PlayNowRequest, QrCode, QrRequest, StrategyRequest, TableRequest
from upcard.web.identity import check_member, identify
from upcard.web.json_api import answer, read_body, read_number
from upcard.web.limits import NEW_TABLES, QR_CODES, STUDIES
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.web.ways_in import table_by_key


async def presets(request: Request) -> Response:
    return answer(site_of(request).lobby.catalogue())


async def public_tables(request: Request) -> Response:
    await check_member(request)
    offset = read_number(request, "offset", 0, range(1_000_001))
    limit = read_number(request, "limit", 20, range(1, 101))
    return answer(await site_of(request).lobby.page(offset, limit))


async def host(request: Request) -> Response:
    await check_member(request)
    site = site_of(request)
    wanted = await read_body(request, TableRequest)
    await site.limits.spend(request, NEW_TABLES)
    keys = await site.lobby.host(wanted, await identify(request))
    return answer(site.addresses.base(request).links(*keys))


async def play_now(request: Request) -> Response:
    await check_member(request)
    site = site_of(request)
    preset = (await read_body(request, PlayNowRequest)).preset
    player = await identify(request)
    async with site.lobby.matching:
        keys = await site.lobby.table_for(player, preset)
        if keys is None:
            await site.limits.spend(request, NEW_TABLES)
            keys = await site.lobby.open_for_anyone(preset)
    return answer(site.addresses.base(request).links(*keys))


async def join_code(request: Request) -> Response:
    found = await table_by_key(request, request.path_params["key"], await identify(request))
    return answer(await site_of(request).join_codes.offer(*found))


async def strategy(request: Request) -> Response:
    site = site_of(request)
    wanted = await read_body(request, StrategyRequest)
    await site.limits.spend(request, STUDIES)
    async with site.shares.one_of(request, lambda share: share.studies), slot_of(request).aside():
        study = await site.coach.strategy(wanted)
    return answer(study)


async def qr_code(request: Request) -> Response:
    """Drawn on the server, because an encoder would not fit the page's size budget."""
    text = (await read_body(request, QrRequest)).text
    await site_of(request).limits.spend(request, QR_CODES)
    return answer(QrCode(await site_of(request).qr_codes.draw(text)))


routes = [
    Route("/api/presets", presets),
    Route("/api/tables", public_tables),
    Route("/api/tables", host, methods=["POST"]),
    Route("/api/tables/{key}/code", join_code, methods=["POST"]),
    Route("/api/play-now", play_now, methods=["POST"]),
    Route("/api/strategy", strategy, methods=["POST"]),
    Route("/api/qr", qr_code, methods=["POST"]),
]
