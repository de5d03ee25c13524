"""Who won an evening, who gets an award, and what that adds to the season."""

from collections.abc import Iterator, Mapping

from upcard.games.chips import in_chips
from upcard.protocol.views import Award, AwardKind, EveningResult, Placing, PlayerView
from upcard.table.model.evening import (
    AwardRecord,
    EveningRecord,
    EveningStats,
    PlacingRecord,
    SeasonScore,
)
from upcard.table.model.participants import FORGOTTEN
from upcard.table.model.state import Participant, Table

MOST_IN_A_SEASON = 500
_CHARTED_PLACES = 30
# An award that more people would share says nothing.
_MOST_SHARING = 3
_SHORTEST_STREAK = 3


def lead(participant: Participant, has_chips: bool) -> int:
    """What places go by. Only rounds move `gain`, so a grant or a fresh stack buys no place."""
    return participant.gain if has_chips else participant.score.wins - participant.score.losses


def result_of(table: Table, now: float) -> EveningRecord | None:
    """None if no person has played."""
    evening = table.evening
    people = {id: one for id, one in table.participants.items() if one.has_played and not one.style}
    if not people:
        return None
    leads = {id: lead(participant, evening.has_chips) for id, participant in people.items()}
    forms = {id: evening.forms.get(id, EveningStats()) for id in people}
    best_first = sorted(leads.values(), reverse=True)
    standings = tuple(
        PlacingRecord(
            best_first.index(leads[id]) + 1,
            id,
            people[id].gain,
            people[id].score,
            forms[id].trail if row < _CHARTED_PLACES else (),
        )
        for row, id in enumerate(sorted(leads, key=lambda id: -leads[id]))
    )
    awards = tuple(_awards(forms, leads, evening.has_chips))
    return EveningRecord(
        evening.number, now, evening.played, evening.title, evening.has_chips, standings, awards
    )


def season_with(season: Mapping[str, SeasonScore], result: EveningRecord) -> dict[str, SeasonScore]:
    """One point for playing, and one for each person placed lower."""
    scores = dict(season)
    for one in result.standings:
        points = 1 + sum(other.place > one.place for other in result.standings)
        before = scores.get(one.player, SeasonScore())
        scores[one.player] = SeasonScore(before.points + points, before.evenings + 1)
    return dict(sorted(scores.items(), key=lambda row: -row[1].points)[:MOST_IN_A_SEASON])


def shown(result: EveningRecord, names: Mapping[str, str]) -> EveningResult:
    def player(id: str) -> PlayerView:
        return PlayerView(id, names.get(id, FORGOTTEN))

    def amount(lead: int) -> float:
        return in_chips(lead) if result.has_chips else lead

    standings = [
        Placing(
            one.place,
            player(one.player),
            in_chips(one.gain) if result.has_chips else None,
            one.score,
        )
        for one in result.standings
    ]
    awards = [
        Award(
            one.kind,
            [player(id) for id in one.players],
            amount(one.amount) if one.kind in ("biggest_win", "best_comeback") else one.amount,
        )
        for one in result.awards
    ]
    chart = {
        one.player: [(played, amount(lead)) for played, lead in one.trail]
        for one in result.standings
        if one.trail
    }
    return EveningResult(
        result.number, result.ended_at, result.rounds, result.title, standings, awards, chart
    )


def _awards(
    forms: Mapping[str, EveningStats], leads: Mapping[str, int], has_chips: bool
) -> Iterator[AwardRecord]:
    feats: dict[AwardKind, dict[str, int]] = {
        "biggest_win": {id: form.biggest_win for id, form in forms.items() if has_chips},
        # From how far behind, among those who made it all up.
        "best_comeback": {id: -form.lowest for id, form in forms.items() if leads[id] >= 0},
        "most_blackjacks": {id: form.blackjacks for id, form in forms.items()},
        "longest_streak": {
            id: form.longest_streak
            for id, form in forms.items()
            if form.longest_streak >= _SHORTEST_STREAK
        },
    }
    for kind, amounts in feats.items():
        best = max(amounts.values(), default=0)
        winners = tuple(id for id, amount in amounts.items() if amount == best)
        if best > 0 and len(winners) <= _MOST_SHARING:
            yield AwardRecord(kind, winners, best)
