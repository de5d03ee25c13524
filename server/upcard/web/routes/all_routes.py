"""Every route, and the two that describe the protocol for programs."""

from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol import schema
from upcard.web.json_api import answer
from upcard.web.routes import (
    admin_routes,
    health_routes,
    history_routes,
    pages,
    player_routes,
    progress_routes,
    table_routes,
)
from upcard.web.routes.declaration import Routes
from upcard.web.routes.openapi import describe

route = Routes()
_socket_schema = cache(schema.socket_schema)


@cache
def description() -> dict[str, object]:
    return describe(OPERATIONS)


@route("GET /api/openapi.json", "This description", dict)
async def openapi(request: Request) -> Response:
    return answer(description())


@route("GET /api/schema.json", "JSON Schema for the socket", dict)
async def socket_schema(request: Request) -> Response:
    return answer(_socket_schema())


OPERATIONS = [
    *(*pages.route, *player_routes.route, *table_routes.route, *history_routes.route),
    *(*progress_routes.route, *route, *health_routes.route, *admin_routes.route),
]


def served(has_operator: bool) -> list[Route]:
    return [
        Route("/static/{version}/{name:path}", pages.static),
        *(
            Route(one.path, one.handler, methods=[one.method])
            for one in OPERATIONS
            if has_operator or not (one.identity == "operator" or one.handler is pages.admin)
        ),
    ]
