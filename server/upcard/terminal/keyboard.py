"""Lines from whoever plays: a person at a terminal, or a pipe."""

import io
import json
import sys
from functools import cache
from typing import TextIO

from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.text import player_name
from upcard.terminal.questions import SideCommand, read_side_command
from upcard.terminal.screen import Screen
from upcard.words import say

PROMPT = "> "
_LONGEST_LINE = 4096


def is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def drop_typed_ahead() -> None:
    """Discard keys that were pressed before the next question was shown."""
    if not is_typed():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def read_line(screen: Screen) -> str:
    """Raises EOFError at the end of input."""
    if not is_typed():
        line = read_piped_line()
        screen.say(PROMPT, line)
        return line
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        print(PROMPT, end="", flush=True)
        return input()
    except (EOFError, KeyboardInterrupt):
        screen.say()
        raise


def read_piped_line() -> str:
    """Raises EOFError at the end of input. A line is cut at `_LONGEST_LINE`."""
    try:
        line = rest = _piped_text().readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = _piped_text().readline(_LONGEST_LINE)
    except OSError:
        raise EOFError from None
    if not line:
        raise EOFError
    return line.removesuffix("\n")


@cache
def _piped_text() -> TextIO:
    """UTF-8, or UTF-16 with its byte-order mark.

    This is not `sys.stdin`, because Python aborts if it exits while a thread is reading that.
    """
    pipe = io.BufferedReader(io.FileIO(0, closefd=False))
    if not (start := pipe.peek()):
        raise EOFError
    return io.TextIOWrapper(pipe, json.detect_encoding(start), errors="replace")


def ask_name(screen: Screen) -> str:
    """Raises EOFError if the player quits instead."""
    while True:
        screen.say("What is your name?", style="bold")
        line = read_line(screen)
        if read_side_command(line) is SideCommand.QUIT:
            raise EOFError
        # The name is saved for later games, so one that was misread must not be taken.
        if "\N{REPLACEMENT CHARACTER}" in line:
            raise Refusal(Code.BAD_NAME, say("name-not-unicode"))
        if line.strip() == "?":
            screen.say("Your scores are kept under it. The rules come next: type ? again then.")
            continue
        try:
            return player_name(line)
        except Refusal as refusal:
            screen.say(refusal.message, style="yellow")
