"""What a store keeps of a table for its lists."""

import msgspec

from upcard.protocol.bodies import Listing
from upcard.words import Text, words_of


class LobbyEntry(Listing, frozen=True):
    """A listing, and what else the lobby goes by."""

    # Put into English only on their way out.
    name: Text  # type: ignore[assignment]
    title: Text  # type: ignore[assignment]
    host_id: str | None = None
    host_is_seated: bool = False
    of_the_house: bool = False
    stand_in_id: str | None = None
    banned_owner: str | None = None
    # The node that ran the table. Once that is gone, so is everyone who was counted here.
    node_id: str | None = None

    @property
    def owner_id(self) -> str | None:
        return self.banned_owner or self.host_id

    @property
    def hosting_id(self) -> str | None:
        return self.stand_in_id or self.host_id or self.banned_owner

    def public(self) -> Listing:
        english = {"name": str(self.name), "title": str(self.title)}
        listing = msgspec.convert(msgspec.structs.asdict(self) | english, Listing)
        return msgspec.structs.replace(listing, words=words_of(name=self.name, title=self.title))
