import logging

from upcard.node.messages import CommandResult
from upcard.protocol.refusals import Refusal, internal

log = logging.getLogger(__name__)


class FaultLog:
    """One table's faults. One that comes back with every move is logged only the first time."""

    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._logged: set[tuple[str, type]] = set()

    def note(self, message: str, error: Exception) -> None:
        if (fault := (message, type(error))) not in self._logged:
            self._logged.add(fault)
            log.error(message, exc_info=error, extra={"table": self._table_id})

    def result_of(self, error: BaseException) -> CommandResult:
        """For the sender of a command that raised this. Anything but a refusal is logged."""
        if isinstance(error, Refusal):
            return CommandResult.of(error)
        log.error("Command failed", exc_info=error, extra={"table": self._table_id})
        return CommandResult.of(internal())
