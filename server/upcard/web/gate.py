"""What every request passes before its route."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from upcard.protocol.refusals import Code, Refusal
from upcard.web.json_api import refuse

_SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'; object-src 'none'",
    ),
    # A table's address is its key.
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class Gate:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        public = urlsplit(public_url or "")
        self._public_host = _without_default_port(public.netloc)
        self._sub_path = public.path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SECURITY_HEADERS]
            await send(message)

        # Some proxies take the sub-path off, and some pass it on.
        if self._sub_path and scope["path"].startswith(f"{self._sub_path}/"):
            scope["root_path"] = self._sub_path
        app = self._app
        if scope["type"] == "http" and self._sub_path and scope["path"] == self._sub_path:
            # The lobby's links are relative, so its address needs the last slash.
            app = RedirectResponse(f"./{self._sub_path.rpartition('/')[2]}/")
        elif scope.get("method") not in ("GET", "HEAD") and self._is_foreign(Headers(scope=scope)):
            app = refuse(
                Refusal(
                    Code.FOREIGN_ORIGIN,
                    "This request came from another site's page. Behind a proxy or a tunnel, "
                    "start the server with --public-url.",
                )
            )
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _is_foreign(self, headers: Headers) -> bool:
        """Browsers always name the page behind a write or a socket. Programs name none."""
        if "origin" not in headers:
            return False
        page = _without_default_port(headers["origin"].partition("://")[2])
        ours = self._public_host, _without_default_port(headers.get("host", ""))
        return not page or page not in ours


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
