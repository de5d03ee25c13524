"""What an actor makes of an errand."""

from collections.abc import Awaitable, Callable, Mapping

from upcard.node.actor.resources import Services
from upcard.node.messages import Errand, Forget, Order, Renamed, Verdict
from upcard.node.rates import Pace
from upcard.protocol.commands import Count, Hint, Review
from upcard.protocol.frames import ReviewFrame
from upcard.protocol.refusals import Code, Refusal, link_replaced, no_player
from upcard.protocol.views import PlayerView
from upcard.table.coaching import hints
from upcard.table.commands.apply import apply
from upcard.table.commands.forgetting import forget
from upcard.table.model.change import Change
from upcard.table.model.receipts import has_receipt
from upcard.table.model.state import Table
from upcard.table.play.housekeeping import follow_rename

# An answer that takes a while, which the table does not wait for.
Later = Callable[[], Awaitable[Verdict]]


class Decider:
    def __init__(self, services: Services) -> None:
        self.pace = Pace()
        self._services = services

    def decide(
        self, table: Table, seq: int, errand: Errand, now: float, present: Mapping[str, str]
    ) -> Change | Verdict | Later:
        if isinstance(errand, Forget):
            return forget(table, errand.player_id, now, self._services.rng)
        if isinstance(errand, Renamed):
            return follow_rename(table, errand.player_id, errand.name, now, self._services.rng)
        player, command = errand.player, errand.command
        may_play = errand.key == table.key or _current_key(table, errand) == table.key
        if type(command) is Count:
            return Verdict(frame=hints.count_frame(table, seq).encode())
        if not may_play:
            raise Refusal(Code.WATCH_ONLY, "This link is for watching only.")
        if player is None:
            raise no_player()
        if has_receipt(table, player.id, command):
            return Verdict()
        if self._services.rate_limits:
            self.pace.check(player.id, command)
        if type(command) is Hint:
            return self._hint(table, player, command)
        if type(command) is Review:
            return self._review(table, player, command)
        return apply(table, player, command, now, self._services.rng, present)

    def _hint(self, table: Table, player: PlayerView, hint: Hint) -> Later:
        sight = hints.to_advise_on(table, player, hint)

        async def answer() -> Verdict:
            advice = await self._services.coach.advise(sight)
            return Verdict(frame=hints.hint_frame(table, hint, advice).encode())

        return answer

    def _review(self, table: Table, player: PlayerView, review: Review) -> Later:
        past = hints.to_review(table, player, review)

        async def answer() -> Verdict:
            advise = self._services.coach.advise
            decisions = [hints.reviewed(one, await advise(one.sight)) for one in past]
            return Verdict(frame=ReviewFrame(review.round, decisions).encode())

        return answer


def _current_key(table: Table, order: Order) -> str:
    """The links may have been replaced while the order was on its way."""
    key = table.keyring.follow(order.key, order.player.id if order.player else None)
    if key is None:
        raise link_replaced()
    return key
