"""Who may sit and talk at a table whose host approves newcomers."""

from msgspec import Struct

from upcard.protocol.frames import AtTheDoor


class Door(Struct, frozen=True, gc=False):
    """Each holds players' ids, oldest first."""

    admitted: tuple[str, ...] = ()
    knocking: tuple[str, ...] = ()
    turned_away: tuple[str, ...] = ()

    def status_of(self, player_id: str | None) -> AtTheDoor:
        if player_id in self.admitted:
            return "admitted"
        return "turned_away" if player_id in self.turned_away else "newcomer"
