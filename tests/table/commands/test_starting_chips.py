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


@pytest.mark.parametrize(("start", "stacks"), [(1000, [1010, 1000, 990]), (500, [500, 500, 500])])
def test_stacks_outlast_a_game_without_chips_unless_the_start_has_changed(game, start, stacks):
    game.do("Ann", "configure", preset="showdown")
    game.do("Ann", "configure", preset="classic")
    game.do("Ann", "configure", preset="downtown", rules={"starting_chips": start})
    assert [chips for chips, _ in standings(game).values()] == stacks
