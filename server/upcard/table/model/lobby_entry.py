"""What a store keeps of a table for its lists."""

import msgspec

from upcard.protocol.bodies import Listing


class LobbyEntry(Listing, frozen=True):
    """A listing, and what else the lobby goes by."""

    host_id: str | None = None
    host_is_seated: bool = False
    of_the_house: bool = False

    def public(self) -> Listing:
        return msgspec.convert(msgspec.structs.asdict(self), Listing)
