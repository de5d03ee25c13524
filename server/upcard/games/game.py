from abc import ABC, abstractmethod
from collections.abc import Sequence

from upcard.cards import Card, OutOfCards
from upcard.games.felt import Felt
from upcard.games.round import Action, Reading, Round, Step, StepKind
from upcard.games.rules import Rules


class Game(ABC):
    """All that a table needs of a game. `deal` and `act` play on to the next decision."""

    has_dealer = True
    needs_distinct_cards = False

    def deal(self, felt: Felt) -> None:
        try:
            self._deal(felt)
        except OutOfCards:
            felt.void()

    def act(self, felt: Felt, seat: int, action: Action) -> None:
        """Carry out one of `actions`."""
        hand = felt.turn.hand if felt.turn else None
        felt.steps.append(Step(StepKind.ACTION, seat, hand, action=action))
        try:
            self._act(felt, seat, action)
        except OutOfCards:
            felt.void()

    def actions(self, rules: Rules, round: Round, seat: int) -> tuple[Action, ...]:
        """What the seat may do now. Buttons and refusals both follow from this."""
        return ()

    @abstractmethod
    def read(self, cards: Sequence[Card]) -> Reading: ...

    @abstractmethod
    def explain(self, rules: Rules) -> dict[str, str]:
        """The rules in words, by heading."""

    @abstractmethod
    def _deal(self, felt: Felt) -> None: ...

    def _act(self, felt: Felt, seat: int, action: Action) -> None:
        raise ValueError(f"{type(self).__name__} has no decisions")
