from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from upcard.cards import Card, OutOfCards
from upcard.cards.shoe import Shoe, Shuffler
from upcard.games.dealing import Deal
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
        # The hand that the action being carried out is for. None outside a turn.
        self.hand_in_play: int | None = None
        # Whether a new question was put, which starts the table's clock again.
        self.has_asked = False
        # The seats that were given a turn alongside others.
        self.turns_given: tuple[int, ...] = ()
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
        card = self._draw(seat)
        held = self.boxes[seat].hands[index]
        hand = PlayerHand((*held.cards, card), held.bet, held.stood, held.outcome)
        self.put(seat, index, hand)
        self.steps.append(Step(StepKind.CARD, seat, index, card, self._read(hand.cards)))
        return hand

    def discard(self, seat: int, index: int, card: Card) -> None:
        cards = list(self.hand(seat, index).cards)
        cards.remove(card)
        self.update_hand(seat, index, cards=tuple(cards))
        self.steps.append(Step(StepKind.DISCARD, seat, index, card, self._read(cards)))

    def deal_opening(self, deal: Deal) -> None:
        for number in range(1, deal.passes + 1):
            for seat in self.boxes:
                self.deal_to(seat)
            if deal.hole_card and number == deal.dealer_cards:
                self.hole = self._draw()
                self.steps.append(Step(StepKind.CARD, reading=self._read(self.dealer)))
            elif number <= deal.dealer_cards:
                self.deal_to_dealer()
        if deal.lanes:
            self.shoe = self.shoe.in_lanes(len(self.boxes) + 1)

    def deal_to_dealer(self) -> None:
        self._show(StepKind.CARD, self._draw())

    def turn_hole_card(self) -> None:
        if self.hole is not None:
            self._show(StepKind.REVEAL, self.hole)
            self.hole = None

    def stake(self, seat: int, amount: int) -> None:
        self.update_box(seat, chips=self.boxes[seat].chips - amount)

    def pay(self, seat: int, net: int) -> None:
        """Return the seat's stakes, with what it has won or less what it has lost."""
        box = self.boxes[seat]
        self.boxes[seat] = replace(box, chips=box.chips + box.staked + net, net=net)

    def settle(self, seat: int, index: int, outcome: Outcome) -> None:
        self.put(seat, index, replace(self.boxes[seat].hands[index], outcome=outcome))
        self.steps.append(Step(StepKind.OUTCOME, seat, index, outcome=outcome))

    def ask(self, seat: int, index: int = 0) -> None:
        """Give one hand the turn."""
        self.stage, self.turn, self.has_asked = Stage.PLAYING, Turn(seat, index), True

    def ask_all(self, seats: Iterable[int], stage: Stage = Stage.PLAYING) -> None:
        """Ask these seats at once, against one clock. Each answers once, in any order."""
        for seat in seats:
            self.update_box(seat, asked=True)
        self.stage, self.turn, self.has_asked = stage, None, True

    def ask_alongside(self, seat: int, index: int) -> None:
        """Give a hand a turn while other seats have theirs. The round's one clock runs on."""
        self.update_box(seat, asked=True, hand_to_play=index)
        self.turns_given += (seat,)

    def start_clock(self) -> None:
        """For the turns that `ask_alongside` gives."""
        self.stage, self.turn, self.has_asked = Stage.PLAYING, None, True

    @property
    def all_have_answered(self) -> bool:
        return not any(box.asked for box in self.boxes.values())

    def end(self) -> None:
        self.stage, self.turn = Stage.OVER, None

    def void(self) -> None:
        """No card is left: nobody wins or loses, and every stake goes back."""
        self.turn_hole_card()
        for seat, box in self.boxes.items():
            hands = tuple(replace(hand, outcome=None) for hand in box.hands)
            self.update_box(seat, hands=hands, asked=False, hand_to_play=None)
            self.pay(seat, 0)
        self._void = True
        self.steps.append(Step(StepKind.VOID))
        self.end()

    def _show(self, kind: StepKind, card: Card) -> None:
        self.dealer = (*self.dealer, card)
        self.steps.append(Step(kind, card=card, reading=self._read(self.dealer)))

    def _draw(self, seat: int | None = None) -> Card:
        if self.shoe.lanes:
            lane = len(self.boxes) if seat is None else [*self.boxes].index(seat)
            card, self.shoe = self.shoe.draw_from(lane, self._reshuffle)
            return card
        try:
            card, self.shoe = self.shoe.draw()
        except OutOfCards:
            card, self.shoe = self.shoe.refilled(self._reshuffle).draw()
            self.steps.append(Step(StepKind.SHUFFLE))
        return card
