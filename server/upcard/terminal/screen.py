"""All output to the terminal. Text is never interpreted as markup or escape codes."""

import io
import sys
import time
from collections.abc import Iterable
from unicodedata import category

from rich.console import Console, RenderableType
from rich.text import Text

from upcard.protocol.text import NEEDED_FORMATTING

# Controls, direction overrides, lone surrogates and line breaks.
_DISRUPTIVE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_DRAWING = "╭─╮│╰╯░♠♥♦♣"


def printable(text: str) -> str:
    """Replaces disruptive characters with spaces. The length stays, so styles keep their places."""
    return "".join(
        " " if category(c) in _DISRUPTIVE and c not in NEEDED_FORMATTING else c for c in text
    )


class Screen:
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        self._console = Console(markup=False, emoji=False, highlight=False)
        # Cards are drawn on a terminal, and named in a pipe.
        self.draws = self._console.is_terminal and not self._console.is_dumb_terminal
        self.has_unicode = b"?" not in _DRAWING.encode(self._console.encoding, "replace")
        # Seconds to pause before each card.
        self.pace = 0.0

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, *parts: str | tuple[str, str] | Text, style: str = "") -> None:
        line = Text.assemble(*parts, style=style)
        line.plain = printable(line.plain)
        self._console.print(line, soft_wrap=not self.draws)

    def wrapped(self, line: str) -> str:
        """Wrap a line for the line editor, which would otherwise cut it off."""
        rows = Text(printable(line)).wrap(self._console, self.width - 1)
        return "\n".join(row.plain for row in rows)

    def draw(self, picture: RenderableType) -> None:
        self._console.print(picture)

    def pause(self) -> None:
        if self.draws and self.pace:
            time.sleep(self.pace)

    def animate(self, pictures: Iterable[RenderableType]) -> None:
        """Show each in the place of the last, and leave nothing behind."""
        if not (self.draws and self.pace):
            return
        from rich.live import Live

        stills = list(pictures)
        with Live(console=self._console, auto_refresh=False, transient=True) as live:
            for still in stills:
                live.update(still, refresh=True)
                # A full table takes no longer to deal than a single seat.
                time.sleep(2 * self.pace / len(stills))
