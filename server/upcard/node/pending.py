from collections.abc import Callable

from msgspec import Struct

from upcard.node.messages import Errand, Verdict


class Petition(Struct, frozen=True, gc=False):
    """An errand on its way to a table's actor, and the way back for the answer."""

    table_id: str
    errand: Errand
    # When the sender stops waiting, by our steady clock. A petition that turns up later is dropped.
    expires_at: float
    done: Callable[[Verdict], None]
    ask_again: Callable[["Petition"], None]

    def answer(self, verdict: Verdict | None) -> None:
        """None means that the table's owner is in doubt."""
        if verdict:
            self.done(verdict)
        else:
            self.ask_again(self)
