from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from upcard.cards import Card, OutOfCards
from upcard.cards.shoe import Shoe, Shuffler
from upcard.games.round import (
    Box,
    Outcome,
    PlayerHand,
    Reading,
    Round,
    Stage,
    Step,
    StepKind,
    Turn,
)
from upcard.games.rules import Rules


class Felt:
    """A working copy of a round, on which a game moves cards. It records each step."""

    def __init__(
        self,
        rules: Rules,
        round: Round,
        shoe: Shoe,
        reshuffle: Shuffler,
        read: Callable[[Sequence[Card]], Reading],
    ) -> None:
        self.rules = rules
        self.shoe = shoe
        self.stage = round.stage
        self.boxes: dict[int, Box] = {**round.boxes}
        self.hole = round.hole
        self.dealer = round.dealer
        self.turn = round.turn
        self._void = round.void
        self.steps: list[Step] = []
        self._reshuffle = reshuffle
        self._read = read

    def round(self) -> Round:
        return Round(self.stage, self.boxes, self.hole, self.dealer, self.turn, self._void)

    def hand(self, seat: int, index: int) -> PlayerHand:
        return self.boxes[seat].hands[index]

    def open_hands(self) -> Iterator[tuple[int, int, PlayerHand]]:
        """The hands that have no outcome yet, in the order of play."""
        for seat, box in self.boxes.items():
            for index, hand in enumerate(box.hands):
                if hand.outcome is None:
                    yield seat, index, hand

    def put(self, seat: int, index: int, *hands: PlayerHand) -> None:
        """Put these hands in the place of one."""
        box = self.boxes[seat]
        if len(box.hands) > 1:
            hands = box.hands[:index] + hands + box.hands[index + 1 :]
        self.boxes[seat] = replace(box, hands=hands)

    def update_hand(self, seat: int, index: int, **fields: object) -> None:
        self.put(seat, index, replace(self.boxes[seat].hands[index], **fields))

    def update_box(self, seat: int, **fields: object) -> None:
        self.boxes[seat] = replace(self.boxes[seat], **fields)

    def deal_to(self, seat: int, index: int = 0) -> PlayerHand:
        card = self._draw()
        held = self.boxes[seat].hands[index]
        hand = PlayerHand((*held.cards, card), held.bet, held.stood, held.outcome)
        self.put(seat, index, hand)
        self.steps.append(Step(StepKind.CARD, seat, index, card, self._read(hand.cards)))
        return hand

    def deal_to_each_seat(self) -> None:
        for seat in self.boxes:
            self.deal_to(seat)

    def deal_to_dealer(self) -> None:
        self._show(StepKind.CARD, self._draw())

    def deal_hole_card(self) -> None:
        self.hole = self._draw()
        self.steps.append(Step(StepKind.CARD, reading=self._read(self.dealer)))

    def turn_hole_card(self) -> None:
        if self.hole is not None:
            self._show(StepKind.REVEAL, self.hole)
            self.hole = None

    def stake(self, seat: int, amount: int) -> None:
        self.update_box(seat, chips=self.boxes[seat].chips - amount)

    def pay(self, seat: int, net: int) -> None:
        box = self.boxes[seat]
        self.boxes[seat] = replace(box, chips=box.chips + box.staked + net, net=net)

    def settle(self, seat: int, index: int, outcome: Outcome) -> None:
        self.put(seat, index, replace(self.boxes[seat].hands[index], outcome=outcome))
        self.steps.append(Step(StepKind.OUTCOME, seat, index, outcome=outcome))

    def ask(self, seat: int, index: int) -> None:
        self.stage, self.turn = Stage.PLAYING, Turn(seat, index)

    def end(self) -> None:
        self.stage, self.turn = Stage.OVER, None

    def void(self) -> None:
        """No card is left: nobody wins or loses, and every stake goes back."""
        self.turn_hole_card()
        for seat, box in self.boxes.items():
            self.update_box(seat, hands=tuple(replace(hand, outcome=None) for hand in box.hands))
            self.pay(seat, 0)
        self._void = True
        self.steps.append(Step(StepKind.VOID))
        self.end()

    def _show(self, kind: StepKind, card: Card) -> None:
        self.dealer = (*self.dealer, card)
        self.steps.append(Step(kind, card=card, reading=self._read(self.dealer)))

    def _draw(self) -> Card:
        try:
            card, self.shoe = self.shoe.draw()
        except OutOfCards:
            card, self.shoe = self.shoe.refilled(self._reshuffle).draw()
            self.steps.append(Step(StepKind.SHUFFLE))
        return card
