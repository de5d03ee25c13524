"""The operator's page and its API. A server with no admin token has none of these routes."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.admin_bodies import BanRequest, Notice, RenameRequest
from upcard.protocol.bodies import RecoveryCode
from upcard.protocol.refusals import Code, Refusal
from upcard.services.administration import Administration
from upcard.web.identity import bearer_token
from upcard.web.json_api import answer, read_body, read_number
from upcard.web.routes import pages
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.words import say

Action = Callable[[Request, Administration], Awaitable[object]]


async def status(request: Request, admin: Administration) -> object:
    return await admin.status(site_of(request).secrets.members_only)


async def notice(request: Request, admin: Administration) -> object:
    return Notice(await admin.set_notice((await read_body(request, Notice)).text or ""))


async def tables(request: Request, admin: Administration) -> object:
    return await admin.tables(_offset(request))


async def players_at(request: Request, admin: Administration) -> object:
    return await admin.players_at(request.path_params["id"])


async def close_table(request: Request, admin: Administration) -> object:
    return await admin.close_table(request.path_params["id"])


async def rename_table(request: Request, admin: Administration) -> object:
    name = (await read_body(request, RenameRequest)).name
    return await admin.rename_table(request.path_params["id"], name)


async def players(request: Request, admin: Administration) -> object:
    return await admin.find_players(request.query_params.get("name", ""), _offset(request))


async def bans(request: Request, admin: Administration) -> object:
    return await admin.bans(_offset(request))


async def ban(request: Request, admin: Administration) -> object:
    on = (await read_body(request, BanRequest)).on
    return await admin.ban(request.path_params["id"], on, slot_of(request).take)


async def rename_player(request: Request, admin: Administration) -> object:
    name = (await read_body(request, RenameRequest)).name
    return await admin.rename_player(request.path_params["id"], name, slot_of(request).take)


async def recovery(request: Request, admin: Administration) -> object:
    return RecoveryCode(await admin.offer_recovery(request.path_params["id"]))


def _offset(request: Request) -> int:
    return read_number(request, "offset", 0, range(1_000_001))


def _for_the_operator(method: str, path: str, action: Action) -> Route:
    async def endpoint(request: Request) -> Response:
        site, token = site_of(request), bearer_token(request)
        if not token:
            raise Refusal(Code.NOT_ADMIN, say("admin-token-needed"))
        is_right = site.secrets.is_admin_token(token)
        site.limits.check_admin_guess(request, is_right)
        if not is_right:
            raise Refusal(Code.NOT_ADMIN, say("admin-token-wrong"))
        return answer(await action(request, site.administration))

    return Route(f"/api/admin/{path}", endpoint, methods=[method])


routes = [
    Route("/admin", pages.admin),
    _for_the_operator("GET", "status", status),
    _for_the_operator("POST", "notice", notice),
    _for_the_operator("GET", "tables", tables),
    _for_the_operator("GET", "tables/{id}/players", players_at),
    _for_the_operator("POST", "tables/{id}/close", close_table),
    _for_the_operator("POST", "tables/{id}/rename", rename_table),
    _for_the_operator("GET", "players", players),
    _for_the_operator("GET", "bans", bans),
    _for_the_operator("POST", "players/{id}/ban", ban),
    _for_the_operator("POST", "players/{id}/rename", rename_player),
    _for_the_operator("POST", "players/{id}/recovery", recovery),
]
