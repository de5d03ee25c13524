from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.bodies import NameRequest, Session
from upcard.web.identity import identify, known, remember
from upcard.web.json_api import answer, read_body
from upcard.web.site import site_of


async def give_name(request: Request) -> Response:
    site = site_of(request)
    name = (await read_body(request, NameRequest)).name
    if player := await identify(request):
        player = await site.players.rename(player.id, name)
        site.node.rename(player)
        return answer(player)
    newcomer = await site.players.create(name)
    response = answer(newcomer)
    remember(request, response, newcomer.token)
    return response


async def profile(request: Request) -> Response:
    return answer(await site_of(request).players.profile(known(await identify(request))))


async def session(request: Request) -> Response:
    player = await identify(request)
    return answer(Session(await site_of(request).players.profile(player) if player else None))


async def leaderboard(request: Request) -> Response:
    return answer(await site_of(request).players.leaderboard(request.query_params.get("preset")))


routes = [
    Route("/api/me", profile),
    Route("/api/me", give_name, methods=["POST"]),
    Route("/api/session", session),
    Route("/api/leaderboard", leaderboard),
]
