import pytest

from tests.support.tables import Game
from upcard.cards import parse_cards
from upcard.games.blackjack.totals import count


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("SA HA", 12, True),
        ("SA HA S9", 21, True),
        ("SA S5 SK", 16, False),
        ("SA HA DA CA S7", 21, True),
        ("SA HA DA CA S8", 12, False),
        ("SK SQ SA", 21, False),
        ("SK SQ S2", 22, False),
    ],
)
def test_an_ace_counts_eleven_only_where_it_fits(cards, total, soft):
    assert count(parse_cards(cards)) == (total, soft)


@pytest.mark.parametrize(
    ("cards", "actions", "outcome", "dealer"),
    [
        ("ST HT SK H9", "stand", "win", "HT H9"),
        ("ST HT S9 H9", "stand", "push", "HT H9"),
        ("ST HT S8 H9", "stand", "lose", "HT H9"),
        ("ST HT S2 H6 HK", "stand", "win", "HT H6 HK"),
        ("ST H2 S8 H3 H4 H7 D2", "stand", "push", "H2 H3 H4 H7 D2"),
        ("ST HA S8 H6", "stand", "win", "HA H6"),
        ("SA H9 SK H2", "", "blackjack", "H9 H2"),
        ("SA HA SK HK", "", "push", "HA HK"),
        ("ST HK SK HA", "", "lose", "HK HA"),
        ("ST H9 S5 H2 S6 HK", "hit", "push", "H9 H2 HK"),
        ("ST H9 S5 H2 SK", "hit", "bust", "H9 H2"),
    ],
)
def test_one_player_against_the_dealer(cards, actions, outcome, dealer):
    game = Game()
    game.deal(cards)
    game.play(actions)
    assert (game.outcomes(), game.view.dealer.cards) == (outcome, dealer.split())


def test_a_bust_loses_at_once_even_if_the_dealer_busts_later():
    game = Game("Ann Bo")
    game.deal("ST DT HT S6 D2 H6 SK HK")
    game.play("hit")
    assert (game.outcomes(), game.view.dealer.cards) == ("bust None", ["HT", None])
    game.play("stand")
    assert (game.outcomes(), game.view.dealer.total) == ("bust win", 26)


def test_a_natural_beats_the_dealers_drawn_21():
    game = Game("Ann Bo")
    game.deal("SA DT H9 SK D2 H2 HK")
    game.play("stand")
    assert (game.outcomes(), game.view.dealer.total) == ("blackjack lose", 21)
