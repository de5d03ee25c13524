"""Which tables the lobby shows, and which one "play now" leads to."""

from collections import Counter
from collections.abc import Iterable

from upcard.table.model.lobby_entry import LobbyEntry
from upcard.table.model.participants import is_too_late
from upcard.table.model.state import Table

# Of one host's empty tables, and as many again of those where the host sits alone.
FEW = 3


def for_the_lobby(last_used_first: Iterable[LobbyEntry]) -> list[LobbyEntry]:
    """With the most people first. Tables made without a name count as one host's."""
    seen: Counter[object] = Counter()
    shown = []
    for table in sorted(last_used_first, key=lambda table: -table.seated):
        alike = table.host_id, table.of_the_house, table.seated
        seen[alike] += 1
        if table.seated > table.host_is_seated or seen[alike] <= FEW:
            shown.append(table)
    return shown


def best_first(tables: Iterable[LobbyEntry], player_id: str | None) -> list[LobbyEntry]:
    """Those worth joining: with the most people first, and then with the least to wait for."""

    def rank(table: LobbyEntry) -> tuple[int, ...]:
        # Someone who has just been sent to a table watches it until they sit down.
        return -table.seated, not _has_free_seat(table), -table.watchers, table.away, table.bots

    return sorted((table for table in tables if _is_worth_joining(table, player_id)), key=rank)


def keeps(table: Table, connected: int, player_id: str) -> bool:
    """Whether someone with a place here should go back: it is not empty, or their hand waits."""
    seat = table.seat_of(player_id)
    return bool(connected or (seat and seat.dealt_in and table.round_in_play))


def would_seat(table: Table, player_id: str | None) -> bool:
    """What a listing does not tell: who is shut out, and whether the queue will fill the seats."""
    waiting = sum(away_since is None for away_since in table.queue.values())
    if table.shuts_out(player_id or "") or is_too_late(table, player_id):
        return False
    return not waiting or len(table.people()) + waiting < table.game.seats


def _is_worth_joining(table: LobbyEntry, player_id: str | None) -> bool:
    if not table.welcoming:
        return False
    # With people there, it is worth waiting for a bot's seat. Without any, a seat must be free.
    if table.seated:
        return table.seated + table.away < table.seats
    is_own = player_id is not None and player_id == table.host_id
    return (table.of_the_house or is_own) and _has_free_seat(table) and not table.away


def _has_free_seat(table: LobbyEntry) -> bool:
    return table.seated + table.away + table.bots < table.seats
