"""Lines from whoever plays: a person at a terminal, or a pipe."""

import io
import locale
import os
import sys
from contextlib import suppress

from upcard.protocol.refusals import Refusal
from upcard.protocol.text import player_name
from upcard.terminal.questions import Aside, read_aside
from upcard.terminal.screen import Screen

PROMPT = "> "
_LONGEST_LINE = 4096


def is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def drop_typed_ahead() -> None:
    """Forget the keys that were pressed before the question that comes now could be seen."""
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
    """Unbuffered, so that a thread may wait here while Python exits."""
    line = b""
    with suppress(OSError):
        while not line.endswith(b"\n") and (byte := os.read(0, 1)):
            line = line[:_LONGEST_LINE] + byte
    # What Windows saves as "Unicode" is UTF-16: plain letters, with a zero beside each.
    line = line.replace(b"\0", b"").removeprefix(b"\xff\xfe").removeprefix(b"\xfe\xff")
    if not line:
        raise EOFError
    try:
        return line.decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        return line.decode(locale.getencoding(), "replace").rstrip("\r\n")


def ask_name(screen: Screen) -> str:
    """Raises EOFError if the player quits instead."""
    while True:
        screen.say("What is your name?", style="bold")
        line = read_line(screen)
        if read_aside(line) is Aside.QUIT:
            raise EOFError
        if line.strip() == "?":
            screen.say("Your scores are kept under it. The rules come next: type ? again then.")
            continue
        try:
            return player_name(line)
        except Refusal as refusal:
            screen.say(refusal.message, style="yellow")
