from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.bodies import (
    ClaimRequest,
    CookieCheck,
    NameRequest,
    NewPlayer,
    RecoveryCode,
    Session,
    Transfer,
)
from upcard.protocol.decoding import shaped
from upcard.protocol.refusals import Code, Refusal, no_player
from upcard.services.accounts import TRANSFER_SECONDS
from upcard.web.identity import (
    TRIAL_COOKIE,
    Visitor,
    check_member,
    identify,
    known_account,
    known_player,
    recognise,
    remember,
    set_trial_cookie,
    welcome_visitor,
)
from upcard.web.json_api import answer, read_body, read_fields
from upcard.web.limits import (
    NEW_PLAYERS,
    WRONG_PASSPHRASES,
    WRONG_PASSPHRASES_IN_ALL,
    WRONG_PLAYER_CODES,
)
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.words import say


async def give_name(request: Request) -> Response:
    site, player = site_of(request), await identify(request)
    # A known player who only joins the club need not repeat their name.
    given = await read_fields(request)
    if player and "passphrase" in given:
        given.setdefault("name", player.name)
    wanted = shaped(given, NameRequest)
    joins = await _gave_the_passphrase(request, wanted.passphrase)
    if player is None:
        await site.limits.spend(request, NEW_PLAYERS)
        return _welcome(request, Visitor(), await site.players.create(wanted.name, joins))
    renamed = await site.players.rename(player.id, wanted.name, slot_of(request).take)
    if joins:
        await site.players.make_member(player.id)
    return answer(renamed)


async def profile(request: Request) -> Response:
    return answer(await site_of(request).players.profile(await known_account(request)))


async def forget(request: Request) -> Response:
    # Not a banned player, who would erase the ban.
    player, _, cookie = await welcome_visitor(request)
    if player is None:
        raise no_player()
    await site_of(request).players.forget(player.id, slot_of(request).take)
    response = answer(Session(None))
    if cookie:
        response.delete_cookie(cookie)
    return response


async def session(request: Request) -> Response:
    site, account = site_of(request), (await welcome_visitor(request)).account
    me = await site.players.profile(account) if account else None
    return answer(Session(me, site.secrets.members_only, site.node.overview.notice))


async def recent_tables(request: Request) -> Response:
    return answer(await site_of(request).lobby.recent(await known_player(request)))


async def offer_transfer(request: Request) -> Response:
    site = site_of(request)
    code = await site.players.offer_transfer(await known_player(request))
    base = site.addresses.base(request)
    root = None if base.source == "request" else f"{base.url}/"
    return answer(Transfer(code, TRANSFER_SECONDS, root, base.local_only, base.needs_public_url))


async def offer_recovery(request: Request) -> Response:
    player = await known_player(request)
    return answer(
        RecoveryCode(await site_of(request).players.offer_recovery(player.id, once=False))
    )


async def sign_out_others(request: Request) -> Response:
    players, (account, token, _) = site_of(request).players, await welcome_visitor(request)
    if account is None:
        raise no_player()
    await players.sign_out_others(account.id, token)
    return answer(await players.profile(account))


async def claim(request: Request) -> Response:
    site = site_of(request)
    code = (await read_body(request, ClaimRequest)).code
    async with site.limits.guessing(request, WRONG_PLAYER_CODES, Code.BAD_CODE):
        return _welcome(request, await recognise(request), await site.players.claim(code))


async def check_cookies(request: Request) -> Response:
    response = answer(CookieCheck(TRIAL_COOKIE in request.cookies))
    set_trial_cookie(request, response)
    return response


async def leaderboard(request: Request) -> Response:
    await check_member(request)
    return answer(await site_of(request).players.leaderboard(request.query_params.get("preset")))


async def _gave_the_passphrase(request: Request, typed: str | None) -> bool:
    """A wrong one is refused. A server that has none takes no notice of it."""
    site = site_of(request)
    if typed is None or not site.secrets.members_only:
        return False
    async with site.limits.attempt(request, WRONG_PASSPHRASES, WRONG_PASSPHRASES_IN_ALL):
        if not site.secrets.is_passphrase(typed):
            raise Refusal(Code.BAD_PASSPHRASE, say("passphrase-wrong"))
    return True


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
    Route("/api/me/recovery", offer_recovery, methods=["POST"]),
    Route("/api/me/sign-out-others", sign_out_others, methods=["POST"]),
    Route("/api/me/claim", claim, methods=["POST"]),
    Route("/api/session", session),
    Route("/api/cookie-check", check_cookies, methods=["POST"]),
    Route("/api/leaderboard", leaderboard),
]
