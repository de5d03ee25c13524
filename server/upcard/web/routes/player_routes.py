from starlette.requests import Request
from starlette.responses import Response

from upcard.protocol.bodies import (
    ClaimRequest,
    CookieCheck,
    LanguageChoice,
    Leaderboard,
    NameRequest,
    NewPlayer,
    Profile,
    RecentTables,
    RecoveryCode,
    Session,
    Transfer,
)
from upcard.protocol.decoding import shaped
from upcard.protocol.refusals import Code, Refusal, no_player
from upcard.protocol.views import PlayerView
from upcard.services.accounts import TRANSFER_SECONDS
from upcard.web.chosen_language import choose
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
from upcard.web.routes.declaration import Routes
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.words import say
from upcard.words.languages import nearest

route = Routes()


@route(
    "POST /api/me",
    "Make a player, or rename the known one",
    NewPlayer,
    PlayerView,
    takes=NameRequest,
    identity="optional",
)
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


@route("GET /api/me", "Name and scores", Profile, identity="needed")
async def profile(request: Request) -> Response:
    return answer(await site_of(request).players.profile(await known_account(request)))


@route("DELETE /api/me", "Forget me", Session, identity="needed")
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


@route("GET /api/session", "The player, or null", Session, identity="optional")
async def session(request: Request) -> Response:
    site, account = site_of(request), (await welcome_visitor(request)).account
    me = await site.players.profile(account) if account else None
    return answer(Session(me, site.secrets.members_only, site.node.overview.notice))


@route("GET /api/me/tables", "The tables last visited", RecentTables, identity="needed")
async def recent_tables(request: Request) -> Response:
    return answer(await site_of(request).lobby.recent(await known_player(request)))


@route("POST /api/me/transfer", "A code for another device", Transfer, identity="needed")
async def offer_transfer(request: Request) -> Response:
    site = site_of(request)
    code = await site.players.offer_transfer(await known_player(request))
    base = site.addresses.base(request)
    root = None if base.source == "request" else f"{base.url}/"
    return answer(Transfer(code, TRANSFER_SECONDS, root, base.local_only, base.needs_public_url))


@route("POST /api/me/recovery", "A lasting code for any device", RecoveryCode, identity="needed")
async def offer_recovery(request: Request) -> Response:
    player = await known_player(request)
    return answer(
        RecoveryCode(await site_of(request).players.offer_recovery(player.id, once=False))
    )


@route("POST /api/me/sign-out-others", "End every token but this one", Profile, identity="needed")
async def sign_out_others(request: Request) -> Response:
    players, (account, token, _) = site_of(request).players, await welcome_visitor(request)
    if account is None:
        raise no_player()
    await players.sign_out_others(account.id, token)
    return answer(await players.profile(account))


@route("POST /api/me/claim", "Become a code's player", NewPlayer, takes=ClaimRequest)
async def claim(request: Request) -> Response:
    site = site_of(request)
    code = (await read_body(request, ClaimRequest)).code
    async with site.limits.guessing(request, WRONG_PLAYER_CODES, Code.BAD_CODE):
        return _welcome(request, await recognise(request), await site.players.claim(code))


@route("POST /api/language", "Choose this browser's language", LanguageChoice, takes=LanguageChoice)
async def choose_language(request: Request) -> Response:
    language = nearest([(await read_body(request, LanguageChoice)).tag])
    response = answer(LanguageChoice(language.tag))
    choose(response, language)
    return response


@route("POST /api/cookie-check", "Set a trial cookie, and say if the last came back", CookieCheck)
async def check_cookies(request: Request) -> Response:
    response = answer(CookieCheck(TRIAL_COOKIE in request.cookies))
    set_trial_cookie(request, response)
    return response


@route("GET /api/leaderboard", "Most wins at public tables", Leaderboard, query=("preset",))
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
