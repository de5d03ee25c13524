"""Our share in each shuffle, so that the server alone does not choose the order of the cards."""

import secrets
from hashlib import sha256

from upcard.protocol.frames import ShoeFrame

# Only one pledge of ours is in force. More are kept, since a command with a newer one may fail.
_KEPT = 16


class Contributions:
    def __init__(self) -> None:
        self._by_pledge: dict[str, str] = {}

    def fields(self, verb: str, shoes: ShoeFrame | None) -> dict[str, object]:
        """What to add to this command."""
        if verb in ("sit", "queue"):
            return self._fresh_pledge()
        if verb != "ready" or shoes is None:
            return {}
        coming = shoes.next
        ours = next((pledge for pledge in coming.pledges if pledge in self._by_pledge), None)
        if ours is None:
            return self._fresh_pledge()
        if not coming.due:
            return {}
        # An opened contribution is no longer secret, so it must not be used for another shoe.
        contribution = self._by_pledge.pop(ours)
        opening = {"shoe": coming.number, "edition": coming.edition, "contribution": contribution}
        return {"opening": opening, **self._fresh_pledge()}

    def _fresh_pledge(self) -> dict[str, object]:
        contribution = secrets.token_bytes(32)
        pledge = sha256(contribution).hexdigest()
        self._by_pledge[pledge] = contribution.hex()
        self._by_pledge = dict(list(self._by_pledge.items())[-_KEPT:])
        return {"pledge": pledge}
