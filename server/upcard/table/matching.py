"""Which table "play now" leads to."""

from collections.abc import Iterable

from upcard.protocol.bodies import Listing
from upcard.table.model.state import Table


def best_first(tables: Iterable[Listing]) -> list[Listing]:
    """Those worth joining: with the most people first, and then with the least to wait for."""
    return sorted(
        filter(_is_worth_joining, tables),
        key=lambda table: (-table.seated, not _has_free_seat(table), table.away, table.bots),
    )


def would_seat(table: Table, player_id: str | None) -> bool:
    """What a listing does not tell: who was removed, and whether the queue will fill the seats."""
    waiting = sum(away_since is None for away_since in table.queue.values())
    return player_id not in table.removed and (
        not waiting or len(table.people()) + waiting < table.game.seats
    )


def _is_worth_joining(table: Listing) -> bool:
    if not table.welcoming:
        return False
    # With people there, it is worth waiting for a bot's seat. Without any, a seat must be free.
    if table.seated:
        return table.seated + table.away < table.seats
    return _has_free_seat(table) and not table.away


def _has_free_seat(table: Listing) -> bool:
    return table.seated + table.away + table.bots < table.seats
