"""Logging a fault that comes again with every retry, without a flood."""

import logging
import time

_log = logging.getLogger("upcard.store")
_QUIET_SECONDS = 60
_quiet_until: dict[str, float] = {}


def warn_seldom(message: str, log: logging.Logger = _log) -> None:
    """The same message at most once a minute."""
    now = time.monotonic()
    for old in [old for old, until in _quiet_until.items() if until <= now]:
        del _quiet_until[old]
    if message not in _quiet_until:
        _quiet_until[message] = now + _QUIET_SECONDS
        log.warning("%s", message)
