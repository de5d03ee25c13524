"""`upcard`, with shuffles that a test can stack and clocks that it can shorten."""

import json
import os
from pathlib import Path

from msgspec.structs import replace

from tests.support.stacked import stack, tampering
from upcard.cli import main
from upcard.node import news
from upcard.table import clocks
from upcard.table.shoes import shoe_frame

FOLDER = Path(os.environ["TEST_STACKS"])
# By the honest order, since a deal whose commit timed out is made again from the same seed.
_stacks = {}


def stack_next(cards):
    honest = tuple(cards)
    if honest not in _stacks and (paths := sorted(FOLDER.glob("*.stack"))):
        _stacks[honest] = paths[0].read_text()
        paths[0].replace(FOLDER / "stacked")
    stack(cards, _stacks.get(honest, ""))


def shoe_frame_that_hides_cheating(table, proof=None):
    """A page would raise the alarm at every stacked shoe, in tests that are about other things."""
    hiding = (FOLDER / "stacked").exists() and not (FOLDER / "cheats-openly").exists()
    return replace(shoe_frame(table), revealed=0) if hiding else shoe_frame(table, proof)


def run():
    for name, seconds in json.loads(os.environ["TEST_CLOCKS"]).items():
        assert hasattr(clocks, name), name
        setattr(clocks, name, seconds)
    news.shoe_frame = shoe_frame_that_hides_cheating
    with tampering(stack_next):
        main()


if __name__ == "__main__":
    run()
