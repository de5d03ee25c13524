"""Amounts are whole tenths of a chip. Bets are whole chips, so no payout is ever rounded."""

CHIP = 10


def in_chips(amount: int) -> float:
    """For showing: 25, or 982.5."""
    return amount / CHIP if amount % CHIP else amount // CHIP
