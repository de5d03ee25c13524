"""Input at a live table, where news keeps coming while someone types."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from upcard.terminal.keyboard import PROMPT, read_piped_line
from upcard.terminal.screen import Screen

# Raises EOFError at the end of input, and at Ctrl-C.
NextLine = Callable[[], Awaitable[str]]

_CLOCK_TICK_SECONDS = 0.25


@asynccontextmanager
async def edited_lines(screen: Screen, status: Callable[[], str]) -> AsyncIterator[NextLine]:
    """A status and a line to type on, which stay below whatever is printed."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.buffer import Buffer
    from prompt_toolkit.patch_stdout import patch_stdout

    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def accept(buffer: Buffer) -> bool:
        lines.put_nowait(buffer.text)
        return False

    async def edit() -> None:
        try:
            with suppress(EOFError):
                await session.prompt_async(set_exception_handler=False)
        finally:
            lines.put_nowait(None)

    async def next_line() -> str:
        if (line := await lines.get()) is None:
            raise EOFError
        return line

    session: PromptSession[str] = PromptSession(
        lambda: [("bold", screen.wrapped(status())), ("", f"\n{PROMPT}")],
        refresh_interval=_CLOCK_TICK_SECONDS,
        erase_when_done=True,
        interrupt_exception=EOFError,
    )
    # One prompt lasts the whole game, so that no key is pressed between two of them.
    session.default_buffer.accept_handler = accept
    with patch_stdout(raw=True):
        editing = asyncio.create_task(edit())
        try:
            yield next_line
        finally:
            editing.cancel()
            await asyncio.wait([editing])


async def next_plain_line() -> str:
    """On a thread that Python does not wait for, since a read cannot be cancelled."""
    loop = asyncio.get_running_loop()
    arrival: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        try:
            line = read_piped_line()
        except EOFError:
            line = None
        # The game may have ended meanwhile, and its loop with it.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(arrival.put_nowait, line)

    threading.Thread(target=read, daemon=True).start()
    if (line := await arrival.get()) is None:
        raise EOFError
    return line
