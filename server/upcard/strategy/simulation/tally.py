"""What came of some rounds. Amounts are whole tenths of a chip, so sums are exact."""

from __future__ import annotations

from collections import Counter, defaultdict
from math import sqrt

from msgspec import Struct, field

from upcard.games.round import Outcome


class Tally(Struct):
    # How many rounds had each true count (rounded down, before the deal), first bet and net gain.
    results: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    # By hand, so a split adds more than one.
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    # Samples for the plot: (rounds played, net gain so far).
    bankroll: list[tuple[int, int]] = field(default_factory=list)
    rounds: int = 0
    net: int = 0

    def followed_by(self, later: Tally) -> Tally:
        notes = [(self.rounds + rounds, self.net + net) for rounds, net in later.bankroll]
        return Tally(
            self.results + later.results,
            self.outcomes + later.outcomes,
            self.bankroll + notes,
            self.rounds + later.rounds,
            self.net + later.net,
        )

    @property
    def wagered(self) -> int:
        """First bets only: doubles, splits and insurance are not counted."""
        return sum(bet * rounds for (_, bet, _), rounds in self.results.items())

    @property
    def house_edge_pct(self) -> float:
        return -100 * self.net / self.wagered

    @property
    def standard_error_pct(self) -> float | None:
        """The standard error of net over wagered, allowing for varying bets. None for one round."""
        if self.rounds < 2:
            return None
        wagered = self.wagered
        rate = self.net / wagered
        squares = sum(n * (net - rate * bet) ** 2 for (_, bet, net), n in self.results.items())
        return 100 * sqrt(squares * self.rounds / (self.rounds - 1)) / wagered

    def by_true_count(self) -> dict[int, Tally]:
        """A tally for each true count, lowest first. Only their `results` are filled in."""
        parts: dict[int, Tally] = defaultdict(Tally)
        for result, rounds in sorted(self.results.items()):
            true_count, _, net = result
            part = parts[true_count]
            part.results[result] = rounds
            part.rounds += rounds
            part.net += net * rounds
        return dict(parts)
