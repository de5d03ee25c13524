"""Clients that cost little, and come from the loopback address that they are given."""

import asyncio
import json
import re
from contextlib import closing

import msgspec
from websockets.asyncio.client import connect


def request(route, body=None, token=None):
    content = b"" if body is None else msgspec.json.encode(body)
    lines = [f"{route} HTTP/1.1", "Host: upcard.test", f"Content-Length: {len(content)}"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode() + content


class Client:
    def __init__(self, port, address):
        self._port, self._address = port, address

    async def open(self):
        return await asyncio.open_connection("127.0.0.1", self._port, local_addr=(self._address, 0))

    async def ask(self, data):
        reader, writer = await self.open()
        with closing(writer):
            writer.write(data)
            return await read_answer(reader)

    async def join(self, key, token, query=""):
        connection = await connect(
            f"ws://127.0.0.1:{self._port}/ws/{key}{query}",
            additional_headers={"Authorization": f"Bearer {token}"},
            local_addr=(self._address, 0),
            proxy=None,
            max_queue=None,
            open_timeout=None,
            ping_interval=None,
        )
        return Seat(connection)


async def read_answer(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    length = int(re.search(rb"content-length: (\d+)", head)[1])
    return int(head[9:12]), await reader.readexactly(length)


class Seat:
    def __init__(self, connection):
        self.connection = connection
        self._state = None
        self._sent = 0

    @property
    def table(self):
        return json.loads(self._state)["table"]

    async def until(self, *types):
        starts = tuple(b'{"type":"%b"' % type.encode() for type in types)
        while True:
            frame = await self.connection.recv(decode=False)
            if frame.startswith(b'{"type":"state"'):
                self._state = frame
            if frame.startswith(starts):
                return json.loads(frame)

    async def do(self, verb, **fields):
        """Gives "ack", or the refusal's code."""
        self._sent += 1
        await self.connection.send(json.dumps({"do": verb, "id": str(self._sent), **fields}))
        return (await self.until("ack", "error")).get("code", "ack")
