"""Servers that today's Upcard is not: a later one, and one that redirects."""

import json

import pytest
from websockets.asyncio.server import serve

from upcard.remote import Player, Refused, Unreachable
from upcard.remote.join_links import table_link


def address(server):
    return f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_unknown_frames_do_no_harm_and_passing_refusals_bring_a_resend(server):
    ann = server.player("Ann")
    greeting = ann.join(ann.host()["key"]).frames
    heard = []

    async def later_server(socket):
        for frame in [{"type": "fireworks"}, *greeting]:
            await socket.send(json.dumps(frame | {"colour": "green"}))
        for code in ("unavailable", "too_fast", "too_lucky"):
            heard.append(json.loads(await socket.recv()))
            refusal = {"type": "error", "id": heard[-1]["id"], "code": code, "message": "No."}
            await socket.send(json.dumps(refusal))
        await socket.wait_closed()

    async with (
        serve(later_server, "127.0.0.1", 0) as server,
        Player(address(server), ann.id, ann.name, ann.token).join("key") as table,
    ):
        with pytest.raises(Refused) as refusal:
            await table.sit()
    assert refusal.value.code == "too_lucky"
    assert heard[0] == heard[1] == heard[2]


async def test_a_redirect_takes_the_token_nowhere(server, proxy):
    ann = server.player("Ann")

    def redirect(connection, request):
        response = connection.respond(302, "")
        scheme = "ws" if "/ws/" in request.path else "http"
        response.headers["Location"] = proxy.url.replace("http", scheme) + request.path
        return response

    async with serve(None, "127.0.0.1", 0, process_request=redirect) as server:
        with pytest.raises(Unreachable, match="redirects"):
            await Player.resume(address(server), ann.token)
        with pytest.raises(Unreachable, match="redirects"):
            await table_link(f"{address(server)}/j/K7M2XP")
        with pytest.raises(Unreachable, match="redirects"):
            async with Player(address(server), ann.id, ann.name, ann.token).join("key"):
                pass
    assert proxy.paths == []
