import asyncio

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.node import metrics
from upcard.protocol.refusals import unavailable
from upcard.web.json_api import answer
from upcard.web.site import site_of


async def alive(request: Request) -> Response:
    return answer({"status": "ok"})


async def ready(request: Request) -> Response:
    site = site_of(request)
    if not site.node.available:
        raise unavailable()
    await site.store.ping()
    return answer({"status": "ok"})


async def measurements(request: Request) -> Response:
    metrics.tasks.set(len(asyncio.all_tasks()))
    return Response(generate_latest(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


routes = [Route("/healthz", alive), Route("/readyz", ready), Route("/metrics", measurements)]
