"""A TCP proxy on loopback that fails the way real networks do."""

import asyncio
import re
import threading
from contextlib import suppress
from dataclasses import dataclass

_REQUEST_LINE = re.compile(rb"\A([A-Z]+) (/\S*) HTTP/1\.1\r\n")


@dataclass(eq=False)
class _Link:
    browser: asyncio.StreamWriter
    server: asyncio.StreamWriter
    carries_requests: bool
    carries_replies: bool


class Proxy:
    """Serves the site under `prefix`, and drops a link that is silent for `idle_seconds`."""

    def __init__(self, port: int, prefix: str = "") -> None:
        self.idle_seconds: float | None = None
        self.dropped_header: bytes | None = None
        self.sockets_opened = 0
        self.paths: list[str] = []
        self._target, self._prefix = port, prefix
        self._links: set[_Link] = set()
        self._refusing = self._stalling = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{prefix}"

    def cut(self) -> None:
        """Both ends see every link close, and new ones fail until `restore`."""
        self._refusing = True
        self.hang_up()

    def stall(self) -> None:
        """Every link goes silent for good, yet stays open. So do new ones, until `restore`."""
        self._stalling = True
        for link in list(self._links):
            link.carries_requests = link.carries_replies = False

    def lose_replies(self) -> None:
        """The present links still reach the server, but bring nothing back."""
        for link in list(self._links):
            link.carries_replies = False

    def restore(self) -> None:
        self._refusing = self._stalling = False

    def hang_up(self, *, only_stalled: bool = False) -> None:
        async def abort() -> None:
            for link in list(self._links):
                if not (only_stalled and link.carries_requests):
                    self._drop(link)

        self._run(abort())

    def close(self) -> None:
        async def finish() -> None:
            self._listener.close()
            while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
                for link in list(self._links):
                    self._drop(link)
                await asyncio.wait(tasks, timeout=0.1)

        self._run(finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _drop(self, link: _Link) -> None:
        self._links.discard(link)
        link.browser.transport.abort()
        link.server.transport.abort()

    async def _carry(self, from_browser, to_browser) -> None:
        try:
            if self._refusing:
                raise ConnectionRefusedError
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        except OSError:
            to_browser.transport.abort()
            return
        link = _Link(to_browser, to_server, not self._stalling, not self._stalling)
        self._links.add(link)
        await asyncio.gather(self._requests(link, from_browser), self._replies(link, from_server))

    async def _requests(self, link: _Link, from_browser) -> None:
        with suppress(OSError):
            while data := await asyncio.wait_for(from_browser.read(65536), self.idle_seconds):
                if link.carries_requests:
                    link.server.write(self._without_header(self._without_prefix(data)))
        # Across a stalled link the server never hears that the browser has gone.
        if link.carries_requests:
            self._drop(link)

    async def _replies(self, link: _Link, from_server) -> None:
        with suppress(OSError):
            while data := await from_server.read(65536):
                if link.carries_replies:
                    link.browser.write(self._without_header(data))
        if link.carries_replies:
            link.browser.close()

    def _without_header(self, data: bytes) -> bytes:
        if not self.dropped_header:
            return data
        return re.sub(rb"(?i)\r\n%s:[^\r]*" % self.dropped_header, b"", data)

    def _without_prefix(self, data: bytes) -> bytes:
        if not (line := _REQUEST_LINE.match(data)):
            return data
        path = line[2].decode()
        self.paths.append(path)
        self.sockets_opened += "/ws/" in path
        return data.replace(line[2], path.removeprefix(self._prefix).encode(), 1)
