"""What the log says of the store's faults: a line when it goes away, and one when it is back."""

import logging
import time

from upcard.store.log_limit import warn_seldom

log = logging.getLogger(__name__)

_NEW_CAUSE_SECONDS = 60


class OutageLog:
    def __init__(self) -> None:
        self._why_lease_ended = ""
        self._logged_cause = ""
        self._quiet_until = 0.0

    def lease_ended(self, cause: str) -> None:
        """Not logged yet: the next try shows whether this is an outage."""
        self._why_lease_ended = cause

    def join_failed(self, cause: str) -> None:
        if cause != self._logged_cause and time.monotonic() >= self._quiet_until:
            log.error("The store is away. %s", cause)
            self._logged_cause, self._quiet_until = cause, time.monotonic() + _NEW_CAUSE_SECONDS

    def joined(self) -> None:
        if self._logged_cause:
            log.info("The store is back.")
        elif self._why_lease_ended:
            warn_seldom(f"{self._why_lease_ended} The node has joined again.")
        self._why_lease_ended, self._logged_cause, self._quiet_until = "", "", 0.0
