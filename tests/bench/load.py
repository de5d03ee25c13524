"""Tables that play as fast as the server answers."""

import asyncio
import json
import secrets
import time
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

PLAYERS, SPECTATORS = 5, 2


class LoadedTable:
    """Sends one move, waits until every socket has seen it, and sends the next."""

    def __init__(self, server):
        self._url = server.url.replace("http", "ws")
        self._players = [server.player(f"Player {n}") for n in range(PLAYERS)]
        self._key = self._players[0].host()["key"]
        self._sockets = []
        self.latencies = []

    async def open(self, opened: AsyncExitStack):
        for headers in [player.headers for player in self._players] + [{}] * SPECTATORS:
            socket = connect(f"{self._url}/ws/{self._key}", additional_headers=headers, proxy=None)
            self._sockets.append(await opened.enter_async_context(socket))
            self.state = json.loads(await next_state(self._sockets[-1]))
        for seat in range(PLAYERS):
            await self._send(seat, {"do": "sit", "seat": seat})

    async def play(self, until):
        while (sent := time.perf_counter()) < until:
            await self._send(*self._next_move())
            self.latencies.append(time.perf_counter() - sent)

    def _next_move(self):
        table = self.state["table"]
        if turn := table["turn"]:
            total = table["seats"][turn["seat"]]["hands"][0]["total"]
            return turn["seat"], {"do": "hit" if total < 17 else "stand", "turn": turn["id"]}
        seat = next(seat["seat"] for seat in table["seats"] if not seat["ready"])
        return seat, {"do": "ready", "round": table["round"]}

    async def _send(self, seat, command):
        await self._sockets[seat].send(json.dumps(command | {"id": secrets.token_hex(6)}))
        (frame,) = {await next_state(socket) for socket in self._sockets}
        before, self.state = self.state, json.loads(frame)
        assert self.state["seq"] == before["seq"] + 1


async def next_state(socket):
    while not (frame := await socket.recv(decode=False)).startswith(b'{"type":"state"'):
        assert not frame.startswith(b'{"type":"error"'), frame
    return frame


async def play_all(tables, seconds):
    """Give the sorted latencies of all moves."""
    for table in tables:
        table.latencies.clear()
    until = time.perf_counter() + seconds
    async with asyncio.timeout(seconds + 30):
        await asyncio.gather(*(table.play(until) for table in tables))
    return sorted(latency for table in tables for latency in table.latencies)
