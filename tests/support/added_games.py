"""Games that only the tests have. No other test's list of presets holds them."""

import sys
from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

from tests.support.servers.altered import altered
from upcard.games.presets import PRESETS

_MODULE = "tests.games.swap"
# The `upcard` command, with that one file imported first.
WITH_SWAP = altered(f"import {_MODULE}")


@contextmanager
def swap_registered():
    """Meanwhile, this process knows Swap and whatever else is registered."""
    with patch.dict(PRESETS):
        sys.modules.pop(_MODULE, None)
        yield import_module(_MODULE)
