"""The routes, put together."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from upcard.protocol.refusals import Code, Refusal, internal, unavailable
from upcard.store.records import StoreUnavailable
from upcard.web import (
    health_routes,
    history_routes,
    pages,
    player_routes,
    reference_routes,
    table_routes,
    table_socket,
)
from upcard.web.gate import Gate
from upcard.web.json_api import refuse
from upcard.web.site import Site


def create_app(site: Site) -> ASGIApp:
    app = Starlette(
        routes=[
            *table_socket.routes,
            *pages.routes,
            *player_routes.routes,
            *table_routes.routes,
            *history_routes.routes,
            *reference_routes.routes,
            *health_routes.routes,
        ],
        exception_handlers=dict.fromkeys(
            (Refusal, StoreUnavailable, HTTPException, Exception), _explain
        ),
    )
    # Its redirects are absolute, and so wrong behind a proxy.
    app.router.redirect_slashes = False
    app.state.site = site
    return Gate(app, site.addresses.public_url)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error)
        case StoreUnavailable():
            return refuse(unavailable())
        case HTTPException(status_code=405):
            return refuse(Refusal(Code.METHOD_NOT_ALLOWED, "This route takes another method."))
        case HTTPException() if "/api/" in request.scope["path"]:
            return refuse(Refusal(Code.NOT_FOUND, "There is no such route."))
        case HTTPException():
            return pages.missing(request)
    return refuse(internal())
