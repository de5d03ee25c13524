"""Blackjack in which the dealer plays first, with every card face up."""

from upcard.games.blackjack.explain import explain_open
from upcard.games.blackjack.settlement import outcome
from upcard.games.blackjack.standard import Blackjack, draw_to_seventeen
from upcard.games.blackjack.totals import BEST_TOTAL, is_two_card_21, total
from upcard.games.dealing import Deal
from upcard.games.felt import Felt
from upcard.games.game import Variant
from upcard.games.rules import Rules
from upcard.words import Text


class OpenBlackjack(Blackjack):
    variant = Variant.OPEN

    def explain(self, rules: Rules) -> dict[Text, Text]:
        return explain_open(rules)

    def opening(self, rules: Rules) -> Deal:
        return Deal(dealer_draws_first=True)

    def start(self, felt: Felt) -> None:
        draw_to_seventeen(felt)
        if total(felt.dealer) > BEST_TOTAL or is_two_card_21(felt.dealer):
            self._finish(felt)
        else:
            self._begin_once_insured(felt)

    def _stand_aside(self, felt: Felt, seat: int, index: int) -> None:
        felt.settle(seat, index, outcome(felt.boxes[seat], felt.hand(seat, index), felt.dealer))
