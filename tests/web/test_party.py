"""Thirty people behind one address do everything at the same moment, and meet no limit."""

import asyncio
import json
from contextlib import closing

from tests.support.clients.light_client import Client, read_answer, request
from tests.support.evening import Evening
from tests.support.long_history import give_history
from tests.support.weights import weights_of_an_evening

GUESTS = 30
AT_A_TABLE = 6
BROWSER_CONNECTIONS = 6
FILES = [f"GET /static/v/{name}" for name in weights_of_an_evening() if ".html" not in name]
LOBBY = "GET /api/session", "GET /api/tables", "GET /api/me/tables", "GET /api/leaderboard"
# The quota on history looks back a minute, in which a quick table reveals this many shoes.
SHOES = 6


class Guest(Client):
    token = None

    def __init__(self, port, links):
        super().__init__(port, "127.0.0.1")
        self.links, self.history = links, f"GET /api/tables/{links['watch_key']}/history"

    async def fetch(self, *wanted):
        """As a browser does. Each is a route, or a route and its body."""
        waiting, answers = list(wanted), []

        async def use_a_connection():
            reader, writer = await self.open()
            with closing(writer):
                while waiting:
                    route, body = one if isinstance(one := waiting.pop(), tuple) else (one, None)
                    writer.write(request(route, body, self.token))
                    status, answer = await read_answer(reader)
                    assert status == 200, (route, answer)
                    answers.append(answer)

        await asyncio.gather(*(use_a_connection() for _ in wanted[:BROWSER_CONNECTIONS]))
        return answers

    async def arrive(self):
        await self.fetch("GET /", "GET /api/presets", *FILES, *LOBBY[:2])
        (welcome,) = await self.fetch(("POST /api/me", {"name": "Guest"}))
        self.token = json.loads(welcome)["token"]
        await self.fetch(f"GET /t/{self.links['key']}")
        await self.connect()
        assert await self.seat.do("sit") == "ack"

    async def connect(self):
        self.seat = await self.join(self.links["key"], self.token)
        assert (await self.seat.until("state", "error"))["type"] == "state"
        await self.fetch(f"{self.history}?limit=3", f"{self.history}?limit=1")

    async def open_everything(self):
        await self.fetch(
            f"{self.history}?limit=1000",
            f"{self.history}?limit=150",
            f"{self.history}?limit=20",
            f"GET /api/tables/{self.links['watch_key']}/replay/100",
            ("POST /api/qr", {"text": self.links["url"]}),
            ("POST /api/qr", {"text": self.links["watch_url"]}),
            ("POST /api/strategy", {"preset": "showdown"}),
            *[f"{self.history}?limit=3"] * SHOES,
            *LOBBY * 3,
        )
        assert await self.seat.do("react", emoji="🍀") == "ack"


async def test_a_party_of_30_behind_one_address_meets_no_limit(start_server):
    server = start_server(rate_limits=True)
    tables = [server.stranger().host(private=True) for _ in range(GUESTS // AT_A_TABLE)]
    evening = Evening("Ann").play_rounds(200)
    for links in tables:
        give_history(server, links, evening)
    guests = [Guest(server.port, links) for links in tables * AT_A_TABLE]

    await asyncio.gather(*(guest.arrive() for guest in guests))
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)

    async def come_back(guest):
        await guest.connect()
        await guest.open_everything()
        await guest.seat.connection.close()

    await asyncio.gather(*map(come_back, guests))
    assert "upcard_refusals_total{" not in server.http.get("/metrics").text
