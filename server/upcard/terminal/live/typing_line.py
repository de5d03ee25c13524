"""Input at a live table, where output keeps coming while someone types."""

import asyncio
import io
import os
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import (
    asynccontextmanager,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
    suppress,
)
from typing import TYPE_CHECKING, NamedTuple

from upcard.terminal.keyboard import PROMPT, read_piped_line
from upcard.terminal.screen import Screen

if TYPE_CHECKING:
    from prompt_toolkit import Application


class Line(NamedTuple):
    text: str
    # The question that its first key was meant for.
    question: object


# Raises EOFError at the end of input, and at Ctrl-C.
NextLine = Callable[[], Awaitable[Line]]

_CLOCK_TICK_SECONDS = 0.25


@asynccontextmanager
async def edited_lines(
    screen: Screen, status: Callable[[], str], meant: Callable[[], object]
) -> AsyncIterator[NextLine]:
    """A status and a line to type on, which stay below whatever is printed."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.buffer import Buffer

    lines: asyncio.Queue[Line | None] = asyncio.Queue()
    typing = Line("", None)

    def as_typed(buffer: Buffer) -> Line:
        return Line(buffer.text, typing.question if typing.text else meant())

    def note(buffer: Buffer) -> None:
        nonlocal typing
        typing = as_typed(buffer)

    def accept(buffer: Buffer) -> bool:
        nonlocal typing
        lines.put_nowait(as_typed(buffer))
        typing = Line("", None)
        return False

    async def edit() -> None:
        try:
            with suppress(EOFError):
                await session.prompt_async(set_exception_handler=False)
        finally:
            lines.put_nowait(None)

    async def next_line() -> Line:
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
    session.default_buffer.on_text_changed += note
    with _printing_above(session.app):
        editing = asyncio.create_task(edit())
        try:
            yield next_line
        finally:
            editing.cancel()
            await asyncio.wait([editing])


class _HeldOutput(io.StringIO):
    """Stands in for the terminal, and keeps what is printed until the editor is next drawn."""

    # StringIO's own is read-only. Rich chooses its box characters by it.
    encoding = "utf-8"

    def __init__(self, redraw: Callable[[], None]) -> None:
        super().__init__()
        self.encoding = sys.stdout.encoding
        self._redraw = redraw

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        written = super().write(text)
        self._redraw()
        return written


@contextmanager
def _printing_above(editor: "Application[str]") -> Iterator[None]:
    """Prints as part of each redraw, so that no question is shown before what led to it.

    The library's `patch_stdout` prints from a thread, some time after the redraw.
    """
    held = _HeldOutput(editor.invalidate)

    def print_held(_: object = None) -> None:
        if text := held.getvalue():
            held.seek(0)
            held.truncate()
            editor.renderer.erase()
            editor.output.write_raw(text)
            editor.output.flush()

    editor.before_render += print_held
    # The editor would ask where the cursor is, and printing would make the answer wrong.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    try:
        with redirect_stdout(held), redirect_stderr(held):
            yield
    finally:
        print_held()


async def next_plain_line(meant: Callable[[], object]) -> Line:
    """Reads on a daemon thread: a read cannot be cancelled, and must not hold up the exit."""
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
    return Line(line, meant())
