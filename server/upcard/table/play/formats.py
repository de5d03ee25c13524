"""A game says what happens to cards. An evening's format says what happens to people."""

from typing import Protocol

from upcard.games.chips import CHIP
from upcard.table.model.state import Participant, Table


class Format(Protocol):
    """Its name is stored with the evening, so it must stay."""

    def bet_limits(self, table: Table, player_id: str) -> tuple[int, int]:
        """The smallest and the largest bet, in chips."""

    def offers_a_fresh_stack(self, table: Table, player_id: str) -> bool: ...

    def is_over(self, table: Table) -> bool:
        """Asked after each round."""

    def merit(self, table: Table, participant: Participant) -> tuple[int, ...] | None:
        """What places go by, highest first. None for someone whom this format does not place."""


class Casual:
    """Anyone may come, go, and take a fresh stack. Whoever has won most is first."""

    def bet_limits(self, table: Table, player_id: str) -> tuple[int, int]:
        return table.rules.min_bet, table.rules.max_bet

    def offers_a_fresh_stack(self, table: Table, player_id: str) -> bool:
        return table.stack_of(player_id) < table.rules.min_bet * CHIP

    def is_over(self, table: Table) -> bool:
        return table.evening.played == table.evening.rounds

    def merit(self, table: Table, participant: Participant) -> tuple[int, ...] | None:
        return None if participant.style else (participant.lead(table.evening.has_chips),)


_FORMATS: dict[str, Format] = {"casual": Casual()}


def format_of(table: Table) -> Format:
    return _FORMATS[table.evening.format]
