import pytest

from tests.support.tables import Game


@pytest.fixture
def game():
    """Ann has won 10, Bo has lost 10 and left, and Cy has not played."""
    game = Game("Ann Bo", preset="vegas")
    game.deal("ST HT D9 SK H7 C9", bet=10)
    game.play("stand stand")
    game.do("Bo", "leave")
    game.do("Cy", "sit")
    return game


def standings(game):
    return {one.player.name: (one.chips, one.gain) for one in game.view.seats + game.view.former}


def test_new_starting_chips_are_everybodys_stack_and_gains_stay(game):
    game.do("Ann", "configure", rules={"starting_chips": 8})
    assert standings(game) == {"Ann": (8, 10), "Bo": (8, -10), "Cy": (8, 0)}
    assert (game.events[-1].type, game.events[-1].amount) == ("new_stacks", 8)
    assert game.seat("Ann").next_bet == 0


@pytest.mark.parametrize("preset", ["downtown", "party", "vegas"])
def test_another_game_with_chips_keeps_the_stacks_and_limits(game, preset):
    stakes = {"starting_chips": 2000, "min_bet": 10, "max_bet": 50}
    game.do("Ann", "configure", rules={**stakes, "blackjack_pays": "6:5"})
    game.do("Ann", "grant", player="cy", amount=5)
    game.do("Ann", "configure", preset=preset)
    assert game.view.rules.items() >= {**stakes, "blackjack_pays": "3:2"}.items()
    assert standings(game) == {"Ann": (2000, 10), "Cy": (2005, 0), "Bo": (2000, -10)}
