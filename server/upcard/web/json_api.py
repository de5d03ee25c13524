"""Reading requests and writing answers in JSON."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from upcard.node import metrics
from upcard.protocol.decoding import MESSAGE_BYTES, read_object, shaped, too_large
from upcard.protocol.refusals import Code, Refusal
from upcard.web.shares import slot_of
from upcard.words import say, words_of

T = TypeVar("T")

BODY_SECONDS = 10
_STATUS = {
    Code.NO_PLAYER: 401,
    Code.NOT_ADMIN: 401,
    Code.BAD_PASSPHRASE: 403,
    Code.BANNED: 403,
    Code.FOREIGN_ORIGIN: 403,
    Code.MEMBERS_ONLY: 403,
    Code.WATCH_ONLY: 403,
    Code.NOT_FOUND: 404,
    Code.NO_SUCH_PLAYER: 404,
    Code.NO_TABLE: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.STALE_PROGRESS: 409,
    Code.LINK_REPLACED: 410,
    Code.TABLE_CLOSED: 410,
    Code.TOO_LARGE: 413,
    Code.TOO_MANY: 429,
    Code.BUSY: 503,
    Code.TABLE_DAMAGED: 503,
    Code.UNAVAILABLE: 503,
    Code.INTERNAL: 503,
}


async def read_body(request: Request, shape: type[T]) -> T:
    return shaped(await read_fields(request), shape)


async def read_fields(request: Request) -> dict[str, object]:
    body = await read_bytes(request, MESSAGE_BYTES)
    return read_object(body.strip() or b"{}")


async def read_bytes(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with slot_of(request).aside(), asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
    except (ClientDisconnect, TimeoutError):
        raise Refusal(Code.BAD_REQUEST, say("request-cut-short")) from None
    return bytes(body)


def whole_number(name: str, typed: str, allowed: range) -> int:
    if not typed.isdecimal() or len(typed) > 18 or int(typed) not in allowed:
        raise Refusal(
            Code.BAD_REQUEST, say("query-range", name=name, least=allowed[0], most=allowed[-1])
        )
    return int(typed)


def answer(body: object, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def refuse(refusal: Refusal) -> Response:
    metrics.refusals.labels(refusal.code).inc()
    body: dict[str, object] = {"code": refusal.code, "message": refusal.message}
    if refusal.field:
        body["field"] = refusal.field
    if words := words_of(message=refusal.text):
        body["words"] = words
    return answer(body, _STATUS.get(refusal.code, 400))
