"""Swap: two cards against the dealer's two, with one chance to change the lower."""

from collections.abc import Sequence
from typing import ClassVar

from upcard.cards import Card, Rank
from upcard.games.dealing import Deal, Effect, deck_without
from upcard.games.felt import Felt
from upcard.games.game import Game, Tip
from upcard.games.presets import Preset, register
from upcard.games.round import Outcome, Reading, Round
from upcard.games.rules import Rules, Switch


def points(cards: Sequence[Card]) -> int:
    return sum(card.rank.height for card in cards)


def lowest(cards: Sequence[Card]) -> Card:
    return min(cards, key=lambda card: card.rank.height)


class Swap(Game):
    deck = deck_without(Rank.TEN)
    seats = 5
    # The first is also what happens when a player's time runs out.
    actions: ClassVar = {"keep": Effect(), "swap": Effect(draws=1, discards=1)}
    own_rules: ClassVar = {"together": Switch("Everyone decides at once")}

    def read(self, cards: Sequence[Card]) -> Reading:
        return Reading(name=f"{points(cards)} points" if cards else None)

    def explain(self, rules: Rules) -> dict[str, str]:
        return {
            "The aim": "Have more points than the dealer. A jack is 11, up to 14 for an ace.",
            "Your move": "Keep your two cards, or swap the lower for a new one.",
            "The cards": "One deck without its tens, shuffled before every round.",
        }

    def opening(self, rules: Rules) -> Deal:
        return Deal(hole_card=True)

    def advise(self, rules: Rules, round: Round, seat: int) -> Tip:
        if lowest(round.boxes[seat].hands[0].cards).rank.height < 8:
            return Tip("swap", "A new card is likely to be higher.")
        return Tip("keep", "A new card is likely to be lower.")

    def start(self, felt: Felt) -> None:
        if felt.rules.value("together"):
            felt.ask_all(felt.boxes)
        else:
            felt.ask(min(felt.boxes))

    def carry_out(self, felt: Felt, seat: int, action: str) -> None:
        if action == "swap":
            felt.discard(seat, 0, lowest(felt.hand(seat, 0).cards))
            felt.deal_to(seat)
        later = [other for other in felt.boxes if other > seat]
        if felt.turn and later:
            felt.ask(later[0])
        elif felt.all_have_answered:
            self._settle(felt)

    def _settle(self, felt: Felt) -> None:
        felt.turn_hole_card()
        for seat, index, hand in felt.open_hands():
            lead = points(hand.cards) - points(felt.dealer)
            outcome = Outcome.WIN if lead > 0 else Outcome.LOSE if lead < 0 else Outcome.PUSH
            felt.settle(seat, index, outcome)
            felt.pay(seat, hand.bet * outcome.sign)
        felt.end()


register(
    Preset(
        "swap",
        "Swap",
        "Two cards against the dealer's. You may swap one.",
        Swap(),
        Rules(min_bet=5, max_bet=100, starting_chips=500).changed(together=False),
    )
)
