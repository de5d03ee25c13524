"""Who may ask the coach what, and what it is shown. None of this changes a table."""

from upcard.games.chips import CHIP
from upcard.protocol.commands import Hint, Review
from upcard.protocol.frames import CountFrame, HintFrame, ReviewedDecision
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import PlayerView
from upcard.strategy.action_values import best_actions
from upcard.strategy.advice import Advice
from upcard.strategy.sight import Sight
from upcard.table.coaching.sights import (
    PastDecision,
    count_at,
    count_before_shuffle,
    past_decisions,
    tip_or_sight,
)
from upcard.table.commands.apply import open_decision, seat_of
from upcard.table.model.state import Seat, Table
from upcard.table.play import rounds
from upcard.words import say, words_of


def count_frame(table: Table, seq: int) -> CountFrame:
    _check_coach(table)
    count = count_at(table)
    return CountFrame(seq, count.running, count.true, count.decks_left, count_before_shuffle(table))


def to_advise_on(table: Table, player: PlayerView, hint: Hint) -> Sight | HintFrame:
    """What to ask the exact coach, or the answer itself if the game has one."""
    _check_coach(table)
    found = tip_or_sight(table, _deciding_seat(table, player, hint))
    if found is None:
        raise Refusal(Code.COACH_OFF, say("no-advice"))
    if isinstance(found, Sight):
        return found
    return HintFrame(
        turn=hint.turn,
        round=table.round_number,
        best=found.action,
        ev={},
        bust=None,
        reason=str(found.reason),
        exact=False,
        gist=str(found.reason),
        caveat="rule_of_thumb",
        words=words_of(reason=found.reason, gist=found.reason),
    )


def _deciding_seat(table: Table, player: PlayerView, hint: Hint) -> Seat:
    if hint.turn is not None:
        return open_decision(table, player, hint.turn)
    if hint.round is None:
        raise Refusal(Code.BAD_REQUEST, say("hint-needs-turn"))
    table.check_round(hint.round)
    if (seat := seat_of(table, player)) not in rounds.awaited(table):
        raise Refusal(Code.NOT_YOUR_TURN, say("nothing-to-decide"))
    return seat


def hint_frame(table: Table, hint: Hint, advice: Advice) -> HintFrame:
    ev = {str(action): value for action, value in advice.ev.items()}
    return HintFrame(
        hint.turn,
        table.round_number,
        advice.best,
        ev,
        advice.bust,
        advice.reason,
        advice.exact,
        advice.gist,
        advice.chart,
        advice.caveat,
        words_of(reason=advice.why.reason, gist=advice.why.gist),
    )


def to_review(table: Table, player: PlayerView, review: Review) -> list[PastDecision]:
    _check_coach(table)
    seat = seat_of(table, player)
    if table.round_in_play or review.round != table.round_number - 1:
        raise Refusal(Code.STALE_ROUND, say("review-too-late"))
    return list(past_decisions(table, seat)) if seat.dealt_in else []


def reviewed(decision: PastDecision, advice: Advice) -> ReviewedDecision:
    ev = {str(action): value for action, value in advice.ev.items()}
    cost = ev[advice.best] - ev[decision.action] if ev else 0.0
    chips = cost * decision.hand.bet / CHIP if decision.hand.bet else None
    cards = [card.code for card in decision.hand.cards]
    grade = _grade(decision.action, advice)
    return ReviewedDecision(
        cards,
        decision.action,
        advice.best,
        cost,
        chips,
        advice.exact,
        grade,
        advice.chart,
        advice.caveat,
    )


def _grade(action: str, advice: Advice) -> str | None:
    """Without the odds there is nothing to grade by."""
    if not advice.ev:
        return None
    if action in best_actions(advice.ev):
        return "best"
    return "chart" if action == advice.chart else "mistake"


def _check_coach(table: Table) -> None:
    if not table.coach:
        raise Refusal(Code.COACH_OFF, say("coach-is-off"))
