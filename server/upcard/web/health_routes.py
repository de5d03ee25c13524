from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.web.json_api import answer
from upcard.web.site import site_of


async def alive(request: Request) -> Response:
    return answer({"status": "ok"})


async def ready(request: Request) -> Response:
    await site_of(request).store.ping()
    return answer({"status": "ok"})


routes = [Route("/healthz", alive), Route("/readyz", ready)]
