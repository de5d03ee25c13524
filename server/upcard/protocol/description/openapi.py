"""The routes in OpenAPI. A test holds this against the real routes and their traffic."""

import re
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from upcard.protocol import admin_bodies as admin
from upcard.protocol import bodies
from upcard.protocol.description.schema import schemas_of
from upcard.protocol.frames import Links
from upcard.protocol.history import KEPT_ROUNDS, MOST_EVENINGS_A_PAGE, History
from upcard.protocol.refusals import Code
from upcard.protocol.views import PlayerView
from upcard.words import Words

_JSON = "application/json"
_REFERENCE = "#/components/schemas/{name}"


class Error(Struct, omit_defaults=True):
    code: Code
    message: str
    field: str | None = None
    words: Words = None


class Health(Struct):
    status: Literal["ok"]


class Query(NamedTuple):
    name: str
    kind: object
    default: int | None = None


class Operation(NamedTuple):
    route: str
    name: str
    summary: str
    # Its possible bodies, or the media type of one that is not JSON.
    gives: tuple[object, ...] | str
    takes: type[Struct] | None = None
    query: tuple[Query, ...] = ()
    identity: Literal["ignored", "optional", "needed", "operator"] = "ignored"


_OFFSET = Query("offset", Annotated[int, Meta(ge=0, le=1_000_000)], 0)


def _admin(
    route: str,
    name: str,
    summary: str,
    gives: tuple[object, ...],
    takes: type[Struct] | None = None,
    query: tuple[Query, ...] = (),
) -> Operation:
    route = route.replace(" ", " /api/admin/")
    return Operation(route, name, summary, gives, takes, query, "operator")


OPERATIONS = (
    Operation("GET /", "lobby", "The lobby's page", "text/html"),
    Operation("GET /t/{key}", "table", "A table's page", "text/html"),
    Operation("GET /tv/{key}", "tv", "A table's page for a big screen", "text/html"),
    Operation("GET /tv", "tvByCode", "A page that asks for a code, for a big screen", "text/html"),
    Operation("GET /j/{code}", "joinByCode", "Redirects to the code's table", "text/html"),
    Operation("GET /j", "askForCode", "A page that asks for a code", "text/html"),
    Operation(
        "POST /api/me",
        "giveName",
        "Make a player, or rename the known one",
        (bodies.NewPlayer, PlayerView),
        bodies.NameRequest,
        identity="optional",
    ),
    Operation("GET /api/me", "profile", "Name and scores", (bodies.Profile,), identity="needed"),
    Operation("DELETE /api/me", "forget", "Forget me", (bodies.Session,), identity="needed"),
    Operation(
        "GET /api/me/tables",
        "recentTables",
        "The tables last visited",
        (bodies.RecentTables,),
        identity="needed",
    ),
    Operation(
        "POST /api/me/transfer",
        "offerTransfer",
        "A code by which another device becomes this player",
        (bodies.Transfer,),
        identity="needed",
    ),
    Operation(
        "POST /api/me/claim", "claim", "Use such a code", (bodies.NewPlayer,), bodies.ClaimRequest
    ),
    Operation(
        "POST /api/me/recovery",
        "offerRecovery",
        "A lasting code by which any device becomes this player",
        (bodies.RecoveryCode,),
        identity="needed",
    ),
    Operation(
        "POST /api/me/sign-out-others",
        "signOutOthers",
        "End every token but this one",
        (bodies.Profile,),
        identity="needed",
    ),
    Operation(
        "GET /api/session", "session", "The player, or null", (bodies.Session,), identity="optional"
    ),
    Operation(
        "POST /api/cookie-check",
        "checkCookies",
        "Set a trial cookie, and say whether the last one came back",
        (bodies.CookieCheck,),
    ),
    Operation("GET /api/presets", "presets", "The games and their rules", (bodies.Catalogue,)),
    Operation(
        "POST /api/tables",
        "host",
        "Make a table",
        (Links,),
        bodies.TableRequest,
        identity="optional",
    ),
    Operation(
        "POST /api/play-now",
        "playNow",
        "A public table to sit at: for a known player, the one where they have a seat already",
        (Links,),
        bodies.PlayNowRequest,
    ),
    Operation(
        "GET /api/tables",
        "publicTables",
        "The public tables",
        (bodies.TablesPage,),
        query=(
            _OFFSET,
            Query("limit", Annotated[int, Meta(ge=1, le=100)], 20),
        ),
    ),
    Operation(
        "GET /api/tables/{key}/history",
        "history",
        "Finished rounds and their shoes, newest first",
        (History,),
        query=(
            Query("before", Annotated[int, Meta(ge=1, lt=10**15)]),
            Query("limit", Annotated[int, Meta(ge=1, le=KEPT_ROUNDS)], 50),
        ),
    ),
    Operation(
        "GET /api/tables/{key}/replay/{round}", "replay", "A round's frames", (bodies.Replay,)
    ),
    Operation(
        "GET /api/tables/{key}/evenings",
        "evenings",
        "Finished evenings, newest first, and the season",
        (bodies.Evenings,),
        query=(
            Query("before", Annotated[int, Meta(ge=1, lt=10**15)]),
            Query("limit", Annotated[int, Meta(ge=1, le=MOST_EVENINGS_A_PAGE)], 20),
        ),
    ),
    Operation("POST /api/tables/{key}/code", "joinCode", "A table's code", (bodies.JoinCode,)),
    Operation(
        "GET /api/leaderboard",
        "leaderboard",
        "Most wins at public tables",
        (bodies.Leaderboard,),
        query=(Query("preset", str),),
    ),
    Operation(
        "POST /api/strategy",
        "strategy",
        "The house edge and the chart of some rules",
        (bodies.Strategy,),
        bodies.StrategyRequest,
    ),
    Operation("POST /api/qr", "qrCode", "Draw a QR code", (bodies.QrCode,), bodies.QrRequest),
    Operation("GET /api/openapi.json", "openapi", "This description", (dict,)),
    Operation("GET /api/schema.json", "socketSchema", "JSON Schema for the socket", (dict,)),
    Operation("GET /healthz", "alive", "Whether the process runs", (Health,)),
    Operation("GET /readyz", "ready", "Whether its store answers", (Health,)),
    Operation("GET /metrics", "metrics", "For Prometheus", "text/plain"),
    Operation("GET /admin", "admin", "The operator's page", "text/html"),
    _admin("GET status", "serverStatus", "Nodes, store and notice", (admin.ServerStatus,)),
    _admin("POST notice", "setNotice", "Tell everyone", (admin.Notice,), admin.Notice),
    _admin(
        "GET tables",
        "everyTable",
        "Tables, last used first",
        (admin.AdminTables,),
        query=(_OFFSET,),
    ),
    _admin("GET tables/{id}/players", "playersAt", "A table's people", (admin.AdminPlayers,)),
    _admin("POST tables/{id}/close", "closeTable", "Close a table", (admin.AdminTable,)),
    _admin(
        "POST tables/{id}/rename",
        "renameTable",
        "Rename a table",
        (admin.AdminTable,),
        admin.RenameRequest,
    ),
    _admin(
        "GET players",
        "findPlayers",
        "Players, by the start of the name",
        (admin.AdminPlayers,),
        query=(Query("name", str), _OFFSET),
    ),
    _admin("GET bans", "bans", "Banned players", (admin.AdminPlayers,), query=(_OFFSET,)),
    _admin("POST players/{id}/ban", "ban", "Ban, or undo", (admin.AdminPlayer,), admin.BanRequest),
    _admin(
        "POST players/{id}/rename",
        "renamePlayer",
        "Rename a player",
        (admin.AdminPlayer,),
        admin.RenameRequest,
    ),
    _admin("POST players/{id}/recovery", "oneTimeCode", "A code", (bodies.RecoveryCode,)),
)

_PATH_PARAMETERS = {"key": str, "code": str, "id": str, "round": int}
_KNOWN: list[dict[str, list[str]]] = [{"bearer": []}, {"cookie": []}]
_SECURITY = {
    "ignored": [],
    "optional": [*_KNOWN, {}],
    "needed": _KNOWN,
    "operator": [{"operator": []}],
}


def openapi(cookie: str) -> dict[str, object]:
    schemas = _Schemas()
    paths: dict[str, dict[str, object]] = {}
    for operation in OPERATIONS:
        method, path = operation.route.split()
        paths.setdefault(path, {})[method.lower()] = _described(operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Upcard",
            "version": "1",
            "description": "Play happens on the WebSocket /ws/{key}: see /api/schema.json.",
        },
        # Relative to this document, and so right under a proxy's sub-path too.
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": schemas.named,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "operator": {"type": "http", "scheme": "bearer", "description": "--admin-token"},
                "cookie": {"type": "apiKey", "in": "cookie", "name": cookie},
            },
        },
    }


class _Schemas:
    def __init__(self) -> None:
        self.named: dict[str, object] = {}

    def of(self, *kinds: object) -> dict[str, object]:
        schemas, parts = schemas_of(kinds, _REFERENCE)
        self.named |= parts
        return schemas[0] if len(schemas) == 1 else {"anyOf": list(schemas)}

    def content(self, *kinds: object) -> dict[str, object]:
        return {_JSON: {"schema": self.of(*kinds)}}


def _described(operation: Operation, schemas: _Schemas) -> dict[str, object]:
    parameters: list[dict[str, object]] = [
        {"name": name, "in": "path", "required": True, "schema": schemas.of(_PATH_PARAMETERS[name])}
        for name in re.findall(r"{(\w+)}", operation.route)
    ]
    for name, kind, default in operation.query:
        schema = schemas.of(kind) | ({} if default is None else {"default": default})
        parameters.append({"name": name, "in": "query", "schema": schema})
    gives = operation.gives
    content = {gives: {}} if isinstance(gives, str) else schemas.content(*gives)
    described: dict[str, object] = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": _SECURITY[operation.identity],
        "parameters": parameters,
        "responses": {
            "200": {"description": operation.summary, "content": content},
            "default": {"description": "A refusal: 4xx or 503", "content": schemas.content(Error)},
        },
    }
    if operation.takes:
        needed = any(field.required for field in msgspec.structs.fields(operation.takes))
        described["requestBody"] = {"required": needed, "content": schemas.content(operation.takes)}
    return described
