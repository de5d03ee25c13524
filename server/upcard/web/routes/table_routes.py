from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from upcard.protocol.bodies import (
    Catalogue,
    JoinCode,
    PlayNowRequest,
    QrCode,
    QrRequest,
    Strategy,
    StrategyRequest,
    TableRequest,
    TablesPage,
)
from upcard.protocol.frames import Links
from upcard.strategy.course.course import Course
from upcard.web.identity import check_member, identify
from upcard.web.json_api import answer, read_body
from upcard.web.limits import NEW_TABLES, QR_CODES, STUDIES
from upcard.web.routes.declaration import OFFSET, Number, Routes
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.web.ways_in import table_by_key

route = Routes()
_LIMIT = Number("limit", 1, 100, default=20)


@route("GET /api/presets", "The games and their rules", Catalogue)
async def presets(request: Request) -> Response:
    return answer(site_of(request).lobby.catalogue())


@route("GET /api/tables", "The public tables", TablesPage, query=(OFFSET, _LIMIT))
async def public_tables(request: Request) -> Response:
    await check_member(request)
    return answer(await site_of(request).lobby.page(OFFSET.of(request), _LIMIT.of(request)))


@route("POST /api/tables", "Make a table", Links, takes=TableRequest, identity="optional")
async def host(request: Request) -> Response:
    await check_member(request)
    site = site_of(request)
    wanted = await read_body(request, TableRequest)
    await site.limits.spend(request, NEW_TABLES)
    keys = await site.lobby.host(wanted, await identify(request))
    return answer(site.addresses.base(request).links(*keys))


@route("POST /api/play-now", "A public table to sit at", Links, takes=PlayNowRequest)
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


@route("POST /api/tables/{key}/code", "A table's code", JoinCode)
async def join_code(request: Request) -> Response:
    found = await table_by_key(request, request.path_params["key"], await identify(request))
    return answer(await site_of(request).join_codes.offer(*found))


@route("POST /api/strategy", "Some rules' house edge and chart", Strategy, takes=StrategyRequest)
async def strategy(request: Request) -> Response:
    return await _studied(request, site_of(request).coach.strategy)


@route("POST /api/course", "All that the trainer asks of some rules", Course, takes=StrategyRequest)
async def course(request: Request) -> Response:
    return await _studied(request, site_of(request).coach.course)


async def _studied(
    request: Request, work_out: Callable[[StrategyRequest], Awaitable[object]]
) -> Response:
    site = site_of(request)
    wanted = await read_body(request, StrategyRequest)
    await site.limits.spend(request, STUDIES)
    async with site.shares.one_of(request, lambda share: share.studies), slot_of(request).aside():
        study = await work_out(wanted)
    return answer(study)


@route("POST /api/qr", "Draw a QR code", QrCode, takes=QrRequest)
async def qr_code(request: Request) -> Response:
    """Drawn on the server, because an encoder would not fit the page's size budget."""
    text = (await read_body(request, QrRequest)).text
    await site_of(request).limits.spend(request, QR_CODES)
    return answer(QrCode(await site_of(request).qr_codes.draw(text)))
