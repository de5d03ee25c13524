"""A table of five who only play, and time each move from sending it to its ack."""

import asyncio
import json
import random
import time

from tests.support.clients.light_client import Client, request
from tests.support.club import PASSPHRASE

PLAYERS = 5
MOVES_A_SECOND = 40


class InnocentTable:
    def __init__(self, port):
        self._client = Client(port, "127.0.0.1")
        self._rng = random.Random(0)
        self._seats = []

    async def sit_down(self):
        host = await self._post("me", {"name": "Host", "passphrase": PASSPHRASE})
        key = (await self._post("tables", {"private": True}, host["token"]))["key"]
        for number in range(PLAYERS):
            token = (await self._post("me", {"name": f"Player {number}"}))["token"]
            seat = await self._client.join(key, token)
            assert await seat.do("sit", seat=number) == "ack"
            self._seats.append(seat)
        self._last = seat

    async def play(self, seconds):
        """Each move's milliseconds. A slow one also counts for the moves that it held up."""
        times, end = [], time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(self._rng.uniform(0.5, 1.5) / MOVES_A_SECOND)
            table = self._last.table
            if turn := table["turn"]:
                number, verb, fields = turn["seat"], "stand", {"turn": turn["id"]}
            else:
                number = next(seat["seat"] for seat in table["seats"] if not seat["ready"])
                verb, fields = "ready", {"round": table["round"]}
            self._last, started = self._seats[number], time.perf_counter()
            assert (answer := await self._last.do(verb, **fields)) == "ack", answer
            took = time.perf_counter() - started
            held_up = range(int(took * MOVES_A_SECOND) + 1)
            times += [(took - n / MOVES_A_SECOND) * 1e3 for n in held_up]
        return times

    async def time_a_newcomer(self):
        started = time.perf_counter()
        status, _ = await self._client.ask(request("GET /api/session"))
        assert status == 200
        return (time.perf_counter() - started) * 1e3

    def leave(self):
        for seat in self._seats:
            seat.connection.transport.abort()

    async def _post(self, route, body, token=None):
        return json.loads((await self._client.ask(request(f"POST /api/{route}", body, token)))[1])
