"""Who hosts when the owner cannot."""

from upcard.table.model.state import Table


def successor(table: Table) -> str | None:
    """The first seated person who is connected. Someone whom a host has muted comes last."""
    here = [s.player_id for s in table.people() if s.away_since is None and not s.leaving]
    return min(here, key=lambda id: id in table.muted, default=None)


def pass_on(table: Table) -> None:
    """The owner is gone for good. With no heir, the next to sit down owns the table."""
    former, staying = table.host_id, (s.player_id for s in table.people() if not s.leaving)
    heir = table.stand_in_id or successor(table) or next(staying, None)
    seat = table.seat_of(heir or "")
    table.host_id, table.host_away_since = heir, seat.away_since if seat else None
    table.stand_in_id, table.locked = None, False
    if table.door and not heir and all(id == former for id in table.door.admitted):
        table.door = None
