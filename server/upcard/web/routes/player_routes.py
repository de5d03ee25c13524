from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.bodies import ClaimRequest, NameRequest, NewPlayer, Session, Transfer
from upcard.protocol.refusals import no_player
from upcard.services.accounts import TRANSFER_SECONDS
from upcard.web.identity import Visitor, identify, known_player, recognise, remember
from upcard.web.json_api import answer, read_body
from upcard.web.limits import NEW_PLAYERS
from upcard.web.shares import slot_of
from upcard.web.site import site_of


async def give_name(request: Request) -> Response:
    site = site_of(request)
    name = (await read_body(request, NameRequest)).name
    if player := await identify(request):
        return answer(await site.players.rename(player, name, slot_of(request).take))
    await site.limits.spend(request, NEW_PLAYERS)
    return _welcome(request, Visitor(), await site.players.create(name))


async def profile(request: Request) -> Response:
    return answer(await site_of(request).players.profile(await known_player(request)))


async def forget(request: Request) -> Response:
    player, cookie = await recognise(request)
    if player is None:
        raise no_player()
    await site_of(request).players.forget(player.id, slot_of(request).take)
    response = answer(Session(None))
    if cookie:
        response.delete_cookie(cookie)
    return response


async def session(request: Request) -> Response:
    player = await identify(request)
    return answer(Session(await site_of(request).players.profile(player) if player else None))


async def recent_tables(request: Request) -> Response:
    return answer(await site_of(request).lobby.recent(await known_player(request)))


async def offer_transfer(request: Request) -> Response:
    site = site_of(request)
    code = await site.players.offer_transfer(await known_player(request))
    base = site.addresses.base(request)
    root = None if base.source == "request" else f"{base.url}/"
    return answer(Transfer(code, TRANSFER_SECONDS, root, base.local_only, base.needs_public_url))


async def claim(request: Request) -> Response:
    site = site_of(request)
    code = (await read_body(request, ClaimRequest)).code
    async with site.limits.guessing(request):
        return _welcome(request, await recognise(request), await site.players.claim(code))


async def leaderboard(request: Request) -> Response:
    return answer(await site_of(request).players.leaderboard(request.query_params.get("preset")))


def _welcome(request: Request, visitor: Visitor, player: NewPlayer) -> Response:
    response = answer(player)
    remember(request, response, visitor, player)
    return response


routes = [
    Route("/api/me", profile),
    Route("/api/me", give_name, methods=["POST"]),
    Route("/api/me", forget, methods=["DELETE"]),
    Route("/api/me/tables", recent_tables),
    Route("/api/me/transfer", offer_transfer, methods=["POST"]),
    Route("/api/me/claim", claim, methods=["POST"]),
    Route("/api/session", session),
    Route("/api/leaderboard", leaderboard),
]
