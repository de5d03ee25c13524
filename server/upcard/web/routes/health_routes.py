import asyncio
from typing import Literal

from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from upcard.node import metrics
from upcard.protocol.refusals import unavailable
from upcard.web.json_api import answer
from upcard.web.routes.declaration import Routes
from upcard.web.site import site_of

route = Routes()


class Health(Struct):
    status: Literal["ok"]


@route("GET /healthz", "Whether the process runs", Health)
async def alive(request: Request) -> Response:
    return answer(Health("ok"))


@route("GET /readyz", "Whether its store answers", Health)
async def ready(request: Request) -> Response:
    site = site_of(request)
    if not site.node.available:
        raise unavailable()
    await site.store.ping()
    return answer(Health("ok"))


@route("GET /metrics", "For Prometheus", "text/plain", name="metrics")
async def measurements(request: Request) -> Response:
    metrics.tasks.set(len(asyncio.all_tasks()))
    return Response(generate_latest(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
