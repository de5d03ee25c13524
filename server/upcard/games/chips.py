"""Amounts are whole tenths of a chip. Bets are whole chips, so no payout is ever rounded."""

from collections.abc import Callable

CHIP = 10


def in_chips(amount: int) -> float:
    """For showing: 25, or 982.5."""
    return amount / CHIP if amount % CHIP else amount // CHIP


def shown_as(has_chips: bool) -> Callable[[int], float | None]:
    """How a game shows an amount: in chips, or not at all."""
    return in_chips if has_chips else _nothing


def _nothing(amount: int) -> None:
    return None
