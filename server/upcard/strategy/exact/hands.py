"""The value of every hand that can grow from some first cards."""

import numpy as np

from upcard.games.blackjack.options import may_double
from upcard.games.blackjack.settlement import NATURAL_PAYS
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.games.rules import Rules
from upcard.strategy.exact.dealer import BUST, ENDINGS, NATURAL, Floats, dealer_showing
from upcard.strategy.exact.draws import all_draws
from upcard.strategy.values import ACE, SOFT_BONUS, Cards, Counts, TooFewCards, is_soft, total


def _returns() -> Floats:
    """By total and dealer's ending, what comes back for a stake of 1."""
    table = np.zeros((BEST_TOTAL + 1, ENDINGS))
    lead = np.arange(BEST_TOTAL + 1)[:, None] - np.arange(DEALER_STANDS_ON, BEST_TOTAL + 1)
    table[:, :BUST] = 1 + np.sign(lead)
    table[:, BUST] = 2
    return table


_RETURNS = _returns()


class Hands:
    """Each method takes the cards drawn on top of `held`, and gives a joint figure per upcard.

    The arrays hold what a hand returns, stake included. A bust hand returns nothing, so bust hands
    need no rows of their own.
    """

    def __init__(
        self, rules: Rules, upcards: Cards, pack: Counts, held: Cards, one_card_only: bool = False
    ) -> None:
        self._rules, self._held = rules, held
        draws = all_draws()
        room = BEST_TOTAL - sum(held)
        rows = draws.starts[room + 1]
        drawn = draws.counts[:rows]
        packs = np.array(pack) - drawn
        possible = (packs >= 0).all(axis=1)
        if one_card_only:
            possible &= drawn.sum(axis=1) <= 1

        hard = sum(held) + draws.points[:rows]
        soft = ((ACE in held) | (drawn[:, 0] > 0)) & (hard + SOFT_BONUS <= BEST_TOTAL)
        totals = hard + SOFT_BONUS * soft
        may_hit = possible & (totals < BEST_TOTAL)
        if one_card_only:
            may_hit[1:] = False

        sizes = np.maximum(packs.sum(axis=1, keepdims=True), 1)
        endings = np.zeros((rows, len(upcards), ENDINGS))
        endings[possible] = dealer_showing(upcards, rules.hit_soft_17).endings(packs[possible])
        shown = packs[:, np.array(upcards) - 1] / sizes * possible[:, None]
        # A hit must leave the dealer two cards, and the dealer must always be able to finish.
        if (sizes[may_hit] < 3).any() or (shown - endings.sum(axis=2) > 1e-12).any():
            raise TooFewCards

        self._natural = endings[:, :, NATURAL]
        self._odds = packs / sizes * may_hit[:, None]
        # The extra last row stands for every bust hand.
        self._after = np.minimum(draws.after[:rows], rows)
        self._played, self._standing = np.zeros((2, rows + 1, len(upcards)))
        self._played[:rows] = shown - self._natural if rules.hole_card == "peek" else shown
        self._standing[:rows] = np.einsum("hue,he->hu", endings, _RETURNS[totals])

        self._best = self._standing.copy()
        for points in reversed(range(room)):
            level = slice(draws.starts[points], draws.starts[points + 1])
            hitting = np.einsum("hv,hvu->hu", self._odds[level], self._best[self._after[level]])
            self._best[level] = np.maximum(self._best[level], hitting)

    def played(self, *drawn: int) -> Floats:
        """The chance of the upcard with no natural at the peek. Divide joint figures by this."""
        return self._at(self._played, drawn)

    def dealer_natural(self, *drawn: int) -> Floats:
        return self._at(self._natural, drawn)

    def stand(self, *drawn: int) -> Floats:
        return self._at(self._standing, drawn) - self.played(*drawn)

    def hit(self, *drawn: int) -> Floats:
        return self._one_card_later(self._best, drawn) - self.played(*drawn)

    def double(self, *drawn: int) -> Floats:
        return 2 * (self._one_card_later(self._standing, drawn) - self.played(*drawn))

    def surrender(self, *drawn: int) -> Floats:
        """Loses half the bet. With no hole card, a dealer's natural takes the other half too."""
        return -(self.played(*drawn) + self._late_natural(drawn)) / 2

    def natural(self, *drawn: int) -> Floats:
        """The value of a player's natural, which wins unless the dealer has one too."""
        paid, per = NATURAL_PAYS[self._rules.blackjack_pays]
        return paid / per * (self.played(*drawn) - self._late_natural(drawn))

    def bust(self, *drawn: int) -> Floats:
        """The chance that one more card busts the hand."""
        return self.played(*drawn) - self._one_card_later(self._played, drawn)

    def best(self, *drawn: int, doubling: bool) -> Floats:
        """The best of standing, hitting and, if `doubling` and the rules allow it, doubling."""
        value = self._at(self._best, drawn) - self.played(*drawn)
        cards = self._held + drawn
        if doubling and may_double(self._rules, total(cards), is_soft(cards)):
            # If the hand may not draw, `double` loses the whole stake, so it is never the maximum.
            return np.maximum(value, self.double(*drawn))
        return value

    def _late_natural(self, drawn: Cards) -> Floats:
        return self.dealer_natural(*drawn) * (self._rules.hole_card == "none")

    def _one_card_later(self, figures: Floats, drawn: Cards) -> Floats:
        row = self._row(drawn)
        later: Floats = self._odds[row] @ figures[self._after[row]]
        return later

    def _at(self, figures: Floats, drawn: Cards) -> Floats:
        by_upcard: Floats = figures[self._row(drawn)]
        return by_upcard

    def _row(self, drawn: Cards) -> int:
        row = 0
        for value in drawn:
            row = self._after[row, value - 1]
        return row
