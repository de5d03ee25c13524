"""A join link holds a table's code. Its server is asked which table that is."""

import re
from http import HTTPStatus
from urllib.parse import quote

from upcard.protocol.refusals import Code
from upcard.remote.errors import Refused
from upcard.remote.links import read_join_link
from upcard.remote.requests import fetch, not_upcard

# The answer is a page for a browser, so only its status is read.
_REFUSALS: dict[int, tuple[Code, str]] = {
    HTTPStatus.NOT_FOUND: (Code.BAD_CODE, "That code is wrong or too old. Check it with the host."),
    HTTPStatus.GONE: (Code.LINK_REPLACED, "The host has replaced that code. Ask for the new one."),
    HTTPStatus.TOO_MANY_REQUESTS: (
        Code.TOO_MANY,
        "Too many wrong codes have been tried. Use the table's full link, or wait a few minutes.",
    ),
}


async def table_link(pasted: str) -> str:
    """The link that a join link stands for. Any other text comes back as it is."""
    if not (join := read_join_link(pasted)):
        return pasted
    reply = await fetch(join.root, f"/j/{quote(join.code)}")
    if reply.status in _REFUSALS:
        raise Refused(*_REFUSALS[reply.status])
    # Only a key is taken from the redirect, so it cannot lead to another server.
    if not (found := re.fullmatch(r"\.\./t/([\w-]+)", reply.location)):
        raise not_upcard(join.root, reply.status)
    return f"{join.root}/t/{found[1]}"
