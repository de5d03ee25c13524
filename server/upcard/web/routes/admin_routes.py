"""The operator's API. A server with no admin token has none of these routes."""

from collections.abc import Awaitable, Callable

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from upcard.protocol.admin_bodies import (
    AdminPlayer,
    AdminPlayers,
    AdminTable,
    AdminTables,
    BanRequest,
    Notice,
    RenameRequest,
    ServerStatus,
)
from upcard.protocol.bodies import RecoveryCode
from upcard.protocol.refusals import Code, Refusal
from upcard.services.administration import Administration
from upcard.web.identity import bearer_token
from upcard.web.json_api import answer, read_body
from upcard.web.routes.declaration import OFFSET, Handler, Number, Routes
from upcard.web.shares import slot_of
from upcard.web.site import site_of
from upcard.words import say

route = Routes()

Action = Callable[[Request, Administration], Awaitable[object]]


def _for_the_operator(
    method_and_path: str,
    summary: str,
    gives: object,
    takes: type[Struct] | None = None,
    query: tuple[Number | str, ...] = (),
) -> Callable[[Action], Handler]:
    def declare(action: Action) -> Handler:
        async def handler(request: Request) -> Response:
            _check_token(request)
            return answer(await action(request, site_of(request).administration))

        where, name = method_and_path.replace(" ", " /api/admin/"), action.__name__
        return route(
            where, summary, gives, takes=takes, query=query, identity="operator", name=name
        )(handler)

    return declare


def _check_token(request: Request) -> None:
    site, token = site_of(request), bearer_token(request)
    if not token:
        raise Refusal(Code.NOT_ADMIN, say("admin-token-needed"))
    is_right = site.secrets.is_admin_token(token)
    site.limits.check_admin_guess(request, is_right)
    if not is_right:
        raise Refusal(Code.NOT_ADMIN, say("admin-token-wrong"))


@_for_the_operator("GET status", "Nodes, store and notice", ServerStatus)
async def server_status(request: Request, admin: Administration) -> object:
    return await admin.status(site_of(request).secrets.members_only)


@_for_the_operator("POST notice", "Tell everyone", Notice, takes=Notice)
async def set_notice(request: Request, admin: Administration) -> object:
    return Notice(await admin.set_notice((await read_body(request, Notice)).text or ""))


@_for_the_operator("GET tables", "Tables, last used first", AdminTables, query=(OFFSET,))
async def every_table(request: Request, admin: Administration) -> object:
    return await admin.tables(OFFSET.of(request))


@_for_the_operator("GET tables/{id}/players", "A table's people", AdminPlayers)
async def players_at(request: Request, admin: Administration) -> object:
    return await admin.players_at(request.path_params["id"])


@_for_the_operator("POST tables/{id}/close", "Close a table", AdminTable)
async def close_table(request: Request, admin: Administration) -> object:
    return await admin.close_table(request.path_params["id"])


@_for_the_operator("POST tables/{id}/rename", "Rename a table", AdminTable, takes=RenameRequest)
async def rename_table(request: Request, admin: Administration) -> object:
    name = (await read_body(request, RenameRequest)).name
    return await admin.rename_table(request.path_params["id"], name)


@_for_the_operator("GET players", "Players, by name", AdminPlayers, query=("name", OFFSET))
async def find_players(request: Request, admin: Administration) -> object:
    return await admin.find_players(request.query_params.get("name", ""), OFFSET.of(request))


@_for_the_operator("GET bans", "Banned players", AdminPlayers, query=(OFFSET,))
async def bans(request: Request, admin: Administration) -> object:
    return await admin.bans(OFFSET.of(request))


@_for_the_operator("POST players/{id}/ban", "Ban, or undo", AdminPlayer, takes=BanRequest)
async def ban(request: Request, admin: Administration) -> object:
    on = (await read_body(request, BanRequest)).on
    return await admin.ban(request.path_params["id"], on, slot_of(request).take)


@_for_the_operator("POST players/{id}/rename", "Rename a player", AdminPlayer, takes=RenameRequest)
async def rename_player(request: Request, admin: Administration) -> object:
    name = (await read_body(request, RenameRequest)).name
    return await admin.rename_player(request.path_params["id"], name, slot_of(request).take)


@_for_the_operator("POST players/{id}/recovery", "A one-time code", RecoveryCode)
async def one_time_code(request: Request, admin: Administration) -> object:
    return RecoveryCode(await admin.offer_recovery(request.path_params["id"]))
