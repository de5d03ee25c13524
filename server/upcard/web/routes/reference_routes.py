"""The protocol, described for programs."""

from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.protocol.description.openapi import openapi
from upcard.protocol.description.schema import socket_schema
from upcard.web.identity import COOKIE
from upcard.web.json_api import answer

_openapi = cache(openapi)
_socket_schema = cache(socket_schema)


async def describe_routes(request: Request) -> Response:
    return answer(_openapi(COOKIE))


async def describe_socket(request: Request) -> Response:
    return answer(_socket_schema())


routes = [Route("/api/openapi.json", describe_routes), Route("/api/schema.json", describe_socket)]
