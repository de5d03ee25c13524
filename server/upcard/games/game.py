from abc import ABC, abstractmethod
from collections.abc import Sequence

from upcard.cards import Card
from upcard.games.felt import Felt
from upcard.games.round import Action, Reading, Round
from upcard.games.rules import Rules


class Game(ABC):
    """All that a table needs of a game. `deal` and `act` play on to the next decision."""

    @abstractmethod
    def read(self, cards: Sequence[Card]) -> Reading: ...

    @abstractmethod
    def deal(self, felt: Felt) -> None: ...

    @abstractmethod
    def actions(self, rules: Rules, round: Round, seat: int) -> tuple[Action, ...]:
        """What the seat may do now. Buttons and refusals both follow from this."""

    @abstractmethod
    def act(self, felt: Felt, seat: int, action: Action) -> None:
        """Carry out one of `actions`."""

    @abstractmethod
    def explain(self, rules: Rules) -> dict[str, str]:
        """The rules in words, by heading."""
