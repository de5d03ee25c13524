"""One seat betting 10 unless said. The deal is: player, upcard, player, hole card."""

import pytest

from tests.support.tables import dealt, hands

EVERYTHING = ("hit", "stand", "double", "split", "surrender")


def offered(*arguments, **rules):
    return " ".join(dealt(*arguments, **rules).turn.actions)


def net(*arguments, **rules):
    return dealt(*arguments, **rules).seats[0].net


@pytest.mark.parametrize(
    ("pays", "bet", "won"),
    [("3:2", 5, 7.5), ("3:2", 499, 748.5), ("6:5", 7, 8.4), ("6:5", 13, 15.6), ("1:1", 5, 5)],
)
def test_a_natural_is_paid_exactly(pays, bet, won):
    seat = dealt("SA H9 SK H8", bets=[bet], blackjack_pays=pays).seats[0]
    assert (seat.net, seat.chips) == (won, 1000 + won)


@pytest.mark.parametrize("dealer", ["HA H6", "HA H2 H4", "H2 HA DA H3", "HA DA CA SA H3"])
@pytest.mark.parametrize(("hit_soft_17", "total"), [(False, 17), (True, 19)])
def test_a_soft_17_of_any_length(dealer, hit_soft_17, total):
    upcard, *rest = dealer.split()
    cards = f"ST {upcard} S8 {' '.join(rest)} D2"
    assert dealt(cards, "stand", insurance=False, hit_soft_17=hit_soft_17).dealer.total == total


def test_a_17_that_has_turned_hard_is_not_hit():
    assert dealt("ST H6 S8 HT HA D2", "stand", hit_soft_17=True).dealer.total == 17


@pytest.mark.parametrize("upcard", ["HT", "HJ", "HQ", "HK"])
def test_the_dealer_peeks_under_every_ten(upcard):
    table = dealt(f"S5 {upcard} S6 HA")
    assert (table.phase, hands(table.seats[0]), table.seats[0].net) == (
        "waiting",
        "S5 S6 lose",
        -10,
    )


def test_the_hole_card_stays_down_until_the_last_hand_is_done():
    table = dealt("ST S8 H9 SK H8 H7 D2 D3", "stand split stand", bets=[10, 10])
    assert (table.turn.seat, table.turn.hand, table.dealer.cards) == (1, 1, ["H9", None])


@pytest.mark.parametrize(("card", "outcome", "gain"), [("DT", "win", 20), ("D2", "lose", -20)])
def test_a_double_takes_one_card_for_twice_the_bet(card, outcome, gain):
    seat = dealt(f"S5 HT S6 H8 {card}", "double").seats[0]
    assert (hands(seat), seat.hands[0].bet, seat.net) == (f"S5 S6 {card} {outcome}", 20, gain)


@pytest.mark.parametrize(
    ("double_on", "allowed"),
    [("any", "8 9 10 11 12 A8 A9"), ("9-11", "9 10 11"), ("10-11", "10 11"), ("none", "")],
)
def test_doubling_ranges_are_hard_totals(double_on, allowed):
    two_cards = {"8": "53", "9": "54", "10": "64", "11": "65", "12": "75", "A8": "A8", "A9": "A9"}
    assert allowed.split() == [
        name
        for name, (first, second) in two_cards.items()
        if "double" in offered(f"S{first} H9 S{second} H8", double_on=double_on)
    ]


def test_after_a_hit_there_is_only_hit_and_stand():
    assert dealt("S2 H9 D2 H8").turn.actions == EVERYTHING
    assert offered("S2 H9 D2 H8 C2", "hit") == "hit stand"


@pytest.mark.parametrize(
    ("stack", "actions"), [(19, "hit stand surrender"), (20, " ".join(EVERYTHING))]
)
def test_a_double_and_a_split_need_the_chips(stack, actions):
    assert offered("S2 H9 D2 H8", starting_chips=stack) == actions


def test_the_chips_of_one_split_are_not_there_for_the_next():
    assert offered("S2 H9 D2 H8 C2", "split", starting_chips=29) == "hit stand"


def test_a_split_hand_is_played_out_before_the_next_gets_its_card():
    assert hands(dealt("S8 H9 D8 H8 C2", "split").seats[0]) == "S8 C2 None | D8 None"
    seat = dealt("S8 H9 D8 H8 C2 CT C3 C4", "split hit stand double").seats[0]
    assert (hands(seat), seat.net) == ("S8 C2 CT win | D8 C3 C4 lose", -10)


def test_any_two_tens_split_and_21_on_a_split_hand_is_no_natural():
    seat = dealt("SK H9 DT H8 CA SA", "split").seats[0]
    assert (hands(seat), seat.net) == ("SK CA win | DT SA win", 20)
    assert net("SK H9 DT H2 CA SA HK", "split") == 0


@pytest.mark.parametrize("most", [2, 3, 4])
def test_resplitting_stops_at_the_most_hands(most):
    table = dealt("S8 H9 D8 H7 C8 C8 C8", "split " * (most - 1), max_hands=most)
    assert (len(table.seats[0].hands), table.turn.actions) == (most, ("hit", "stand", "double"))


def test_rules_take_away_the_split_the_double_after_it_and_the_surrender():
    assert offered("S8 H9 D8 H7", max_hands=1, surrender=False) == "hit stand double"
    assert offered("S8 H9 D8 H7 C3", "split", double_after_split=False) == "hit stand"


def test_split_aces_get_one_card_each():
    seat = dealt("SA H9 DA H8 CA CK", "split").seats[0]
    assert (hands(seat), seat.net) == ("SA CA lose | DA CK win", 0)


@pytest.mark.parametrize(
    ("resplit", "hit", "actions"),
    [
        (True, False, "stand split"),
        (False, True, "hit stand double"),
        (True, True, "hit stand double split"),
    ],
)
def test_rules_free_split_aces(resplit, hit, actions):
    assert offered("SA H9 DA H8 CA", "split", resplit_aces=resplit, hit_split_aces=hit) == actions


def test_a_surrender_loses_exactly_half():
    seat = dealt("ST HT S6 H9", "surrender", bets=[5]).seats[0]
    assert (hands(seat), seat.net, seat.chips) == ("ST S6 surrender", -2.5, 997.5)


@pytest.mark.parametrize(
    ("cards", "actions", "outcome", "gain"),
    [
        ("ST HA S9 HK", "insure", "lose", 0),
        ("ST HA S9 HK", "decline", "lose", -25),
        ("ST HA S9 H7", "insure stand", "win", 12.5),
        ("S5 HA S6 H7 DT", "insure double", "win", 37.5),
        ("ST HA S6 H7", "insure surrender", "surrender", -25),
        ("SA HA SK HK", "insure", "push", 25),
        ("SA HA SK H7", "insure", "blackjack", 25),
        ("SA HA SK H7", "decline", "blackjack", 37.5),
    ],
)
def test_insurance_is_half_the_first_bet_and_pays_two_to_one(cards, actions, outcome, gain):
    seat = dealt(cards, actions, bets=[25]).seats[0]
    assert (seat.hands[0].outcome, seat.net, seat.chips) == (outcome, gain, 1000 + gain)
    assert seat.insurance == (12.5 if "insure" in actions else 0)


def test_the_peek_waits_for_every_answer():
    table = dealt("ST S9 HA SK S8 HK", "insure", bets=[10, 10])
    assert (table.phase, table.turn, table.dealer.cards) == ("insurance", None, ["HA", None])
    assert ["insure" in seat.actions for seat in table.seats] == [False, True]


def test_insurance_is_not_offered_without_the_chips_for_it():
    assert dealt("ST HA S9 H7", starting_chips=14).phase == "playing"
    assert dealt("ST HA S9 H7", starting_chips=15).phase == "insurance"


def test_with_no_hole_card_the_dealer_shows_one_card():
    assert dealt("ST HA S9", preset="european").dealer.cards == ["HA"]


@pytest.mark.parametrize(
    ("cards", "actions", "result", "gain", "dealer"),
    [
        ("S5 HA S6 DT HK", "decline double", "S5 S6 DT lose", -20, "HA HK"),
        ("SA HT DA CK CQ HA", "split", "SA CK lose | DA CQ lose", -20, "HT HA"),
        ("SA HT SK HA", "", "SA SK push", 0, "HT HA"),
        ("SA HT SK H2 H9", "", "SA SK blackjack", 15, "HT H2"),
        ("SA H9 SK", "", "SA SK blackjack", 15, "H9"),
        ("ST HT S6 HA", "surrender", "ST S6 surrender", -10, "HT HA"),
        ("ST HT S6 H2", "surrender", "ST S6 surrender", -5, "HT H2"),
        ("ST HA S6 DK HK", "insure hit", "ST S6 DK bust", 0, "HA HK"),
        ("ST HA S6 DK H2", "insure hit", "ST S6 DK bust", -15, "HA H2"),
        ("ST HA S6 H5 H5", "insure stand", "ST S6 lose", -15, "HA H5 H5"),
    ],
)
def test_with_no_hole_card_the_second_card_decides(cards, actions, result, gain, dealer):
    table = dealt(cards, actions, hole_card="none")
    seat = table.seats[0]
    assert (hands(seat), seat.net, table.dealer.cards) == (result, gain, dealer.split())
