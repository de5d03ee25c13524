import asyncio
import socket

import uvicorn
from starlette.websockets import WebSocket
from uvicorn.server import ServerState

from upcard.web.socket.handover import Handover

HANDSHAKE = (
    b"GET /ws/key HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def test_a_stop_in_the_middle_of_a_handshake_is_no_error(caplog):
    async def app(scope, receive, send):
        await WebSocket(scope, receive, send).accept()

    state, (ours, theirs) = ServerState(), socket.socketpair()
    config = uvicorn.Config(app, ws=Handover, log_config=None)
    with theirs:
        _, handover = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: Handover(config, state, {}), ours
        )
        handover.data_received(HANDSHAKE)
        handover.shutdown()
        (serving,) = state.tasks
        await serving
        assert await asyncio.to_thread(theirs.recv, 100) == b""
    assert not caplog.records
