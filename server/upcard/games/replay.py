"""Playing a round again from its shoe, stakes and decisions."""

from collections.abc import Iterable, Iterator, Mapping

from upcard.cards.shoe import Shoe, Shuffler
from upcard.games.dealing import Deal
from upcard.games.felt import Felt
from upcard.games.game import Game
from upcard.games.round import Box, Round, Stage
from upcard.games.rules import Rules


class IllegalDecision(ValueError):
    pass


def replay(
    game: Game,
    rules: Rules,
    shoe: Shoe,
    reshuffle: Shuffler,
    boxes: Mapping[int, Box],
    decisions: Iterable[tuple[int, str]],
    opening: Deal | None = None,
) -> Iterator[Felt]:
    """The felt after the deal, and after each decision."""
    felt = Felt(rules, Round(Stage.PLAYING, boxes), shoe, reshuffle, game.read)
    game.deal(felt, opening)
    yield felt
    for seat, action in decisions:
        round = felt.round()
        if round.stage is Stage.OVER or action not in game.offered(rules, round, seat):
            raise IllegalDecision(f"seat {seat} could not {action}")
        felt = Felt(rules, round, felt.shoe, reshuffle, game.read)
        game.act(felt, seat, action)
        yield felt
