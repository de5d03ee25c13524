"""The routes, put together."""

from collections.abc import Awaitable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from upcard.protocol.refusals import Code, Refusal, internal, unavailable
from upcard.store.records import StoreUnavailable
from upcard.web.gate import Gate, route_of
from upcard.web.json_api import refuse
from upcard.web.routes import pages
from upcard.web.routes.all_routes import served
from upcard.web.site import Site
from upcard.web.socket.arrival import serve_socket
from upcard.words import say


def create_app(site: Site) -> ASGIApp:
    app = Starlette(
        routes=served(site.secrets.has_operator),
        exception_handlers=dict.fromkeys(
            (Refusal, StoreUnavailable, HTTPException, Exception), _explain
        ),
    )
    # Starlette's redirects use absolute addresses, which are wrong behind a proxy.
    app.router.redirect_slashes = False
    app.state.site = site

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        path = route_of(scope)
        if scope["type"] == "websocket" and path.startswith("/ws/"):
            key = path.removeprefix("/ws/")
            scope["app"] = app
            return serve_socket(WebSocket(scope, receive, send), site, key)
        return app(scope, receive, send)

    return Gate(dispatch, site.addresses.public_url, site.shares)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error)
        case StoreUnavailable():
            return refuse(unavailable())
        case HTTPException(status_code=405):
            return _wrong_method(request)
        case HTTPException() if "/api/" in request.scope["path"]:
            return refuse(Refusal(Code.NOT_FOUND, say("no-such-route")))
        case HTTPException():
            return pages.missing(request)
    return refuse(internal())


def _wrong_method(request: Request) -> Response:
    """Starlette would name the methods of only the first route with that path."""
    routes = [one for one in request.app.routes if one.matches(request.scope)[0] is not Match.NONE]
    allowed = ", ".join(sorted(method for route in routes for method in route.methods or ()))
    response = refuse(Refusal(Code.METHOD_NOT_ALLOWED, say("wrong-method", methods=allowed)))
    response.headers["allow"] = allowed
    return response
