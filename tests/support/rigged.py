"""`upcard`, with shuffles that a test can stack and clocks that it can shorten."""

import json
import os
from pathlib import Path

from tests.support.stacked import Stacked
from upcard.cli import main
from upcard.table import clocks
from upcard.web import server


def next_stack():
    for path in sorted(Path(os.environ["TEST_STACKS"]).glob("*.stack")):
        cards = path.read_text()
        path.unlink()
        return cards
    return ""


if __name__ == "__main__":
    for name, seconds in json.loads(os.environ["TEST_CLOCKS"]).items():
        assert hasattr(clocks, name), name
        setattr(clocks, name, seconds)
    server.shuffler = lambda: Stacked(next_stack)
    main()
