import pytest

from tests.support.tables import dealt


def outcomes(table):
    return " ".join(str(seat.hands[0].outcome) for seat in table.seats)


def test_the_open_dealer_has_finished_before_the_first_turn():
    table = dealt("ST H9 S8 H3 H6", preset="open", bets=[None])
    assert (table.dealer.cards, table.dealer.total, table.turn.seat) == (["H9", "H3", "H6"], 18, 0)


@pytest.mark.parametrize(
    ("cards", "actions", "result"),
    [
        ("S2 SA HT S3 SK H6 HK", "", "win blackjack"),
        ("S2 SA HT S3 SK HA", "", "lose push"),
        ("ST SA HT S5 SK H6 H5 S6", "hit", "push blackjack"),
        ("ST S9 HT SK S8 H8", "stand", "win None"),
        ("ST S9 HT S8 S8 H8 DK", "stand hit", "push bust"),
    ],
)
def test_open_hands_are_settled_as_soon_as_they_are_done(cards, actions, result):
    assert outcomes(dealt(cards, actions, "open", [None, None])) == result


@pytest.mark.parametrize(
    ("cards", "actions", "total", "outcome"),
    [
        ("SA SK", "", 21, "blackjack"),
        ("SA HA", "", 22, "bust"),
        ("S5 S6 ST", "hit", 21, "blackjack"),
        ("S5 S6 SA", "hit", 22, "bust"),
        ("SA S9", "stand", 20, "push"),
    ],
)
def test_in_solo_an_ace_is_always_eleven(cards, actions, total, outcome):
    table = dealt(cards, actions, "solo", [None])
    assert (table.dealer, table.seats[0].hands[0].total, outcomes(table)) == (None, total, outcome)
