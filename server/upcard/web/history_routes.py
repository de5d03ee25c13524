from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.history import KEPT_ROUNDS
from upcard.web.identity import identify
from upcard.web.json_api import answer, read_number, whole_number
from upcard.web.limits import HISTORY_READS
from upcard.web.site import site_of

_ANY_ROUND = range(1, 10**15)


async def history(request: Request) -> Response:
    before = read_number(request, "before", _ANY_ROUND[-1], _ANY_ROUND)
    limit = read_number(request, "limit", 50, range(1, KEPT_ROUNDS + 1))
    return answer(await site_of(request).histories.page(await _table_id(request), before, limit))


async def replay(request: Request) -> Response:
    number = whole_number("round", request.path_params["round"], _ANY_ROUND)
    return answer(await site_of(request).histories.replay(await _table_id(request), number))


async def _table_id(request: Request) -> str:
    site = site_of(request)
    await site.limits.spend(request, HISTORY_READS)
    async with site.limits.guessing(request):
        found = await site.lobby.find(request.path_params["key"], await identify(request))
    return found.table_id


routes = [
    Route("/api/tables/{key}/history", history),
    Route("/api/tables/{key}/replay/{round}", replay),
]
