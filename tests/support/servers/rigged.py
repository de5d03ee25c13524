"""`upcard`, with shuffles that a test can stack and clocks that it can shorten.

TEST_STACKS leads to the running test's folder of stacks. A table draws only on the folder of the
test in which it was first seen, so one that plays on afterwards takes nothing from a later test.
"""

import json
import os
from pathlib import Path

from msgspec.structs import replace

from tests.support.stacked import stack, tampering
from upcard.cli import main
from upcard.node.actor import updates
from upcard.table.model import clocks
from upcard.table.play import shoes
from upcard.table.play.shoes import fresh_shoe, shoe_frame, take_next

# A table's links can be replaced, so it is known by the seed of its next shoe.
_folders = {}
# By seed too, since a deal whose commit timed out is made again from the same seed.
_stacks = {}


def folder_of(seal):
    return _folders.setdefault(seal.seed, Path(os.environ["TEST_STACKS"]).resolve())


def take_next_stacked(change):
    seal = shoes.upcoming(change)
    folder = folder_of(seal)
    if seal.seed not in _stacks and (paths := sorted(folder.glob("*.stack"))):
        _stacks[seal.seed] = paths[0].read_text()
        paths[0].replace(folder / "stacked")
    shoe = take_next(change)
    _folders[change.table.next_seal.seed] = folder
    return shoe


def stacked_shoe(seal, decks):
    with tampering(lambda cards: stack(cards, _stacks.get(seal.seed, ""))):
        return fresh_shoe(seal, decks)


def shoe_frame_that_hides_cheating(table, proof=None):
    """A page would raise the alarm at every stacked shoe, in tests that are about other things."""
    folder = folder_of(table.next_seal)
    hiding = (folder / "stacked").exists() and not (folder / "cheats-openly").exists()
    return replace(shoe_frame(table), revealed=0) if hiding else shoe_frame(table, proof)


def run():
    for name, seconds in json.loads(os.environ["TEST_CLOCKS"]).items():
        assert hasattr(clocks, name), name
        setattr(clocks, name, seconds)
    updates.shoe_frame = shoe_frame_that_hides_cheating
    shoes.take_next, shoes.fresh_shoe = take_next_stacked, stacked_shoe
    main()


if __name__ == "__main__":
    run()
