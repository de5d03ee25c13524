import pytest

from tests.support.tables import Game

LOSING = "ST HT S7 H9"


def casino(names="Ann", **rules):
    return Game(names, preset="vegas", rules={"penetration": 0} | rules)


def test_a_bet_sent_twice_is_taken_once_and_only_at_the_deal():
    game = casino()
    game.do("Ann", "bet", amount=25)
    game.do("Ann", "bet", amount=25.0)
    assert (game.seat("Ann").chips, game.seat("Ann").next_bet) == (1000, 25)
    game.deal(LOSING)
    assert game.refused("Ann", "bet", amount=25) == "illegal_action"
    assert (game.seat("Ann").chips, game.seat("Ann").hands[0].bet) == (975, 25)
    game.play("stand")
    assert game.refused("Ann", "bet", amount=25, round=1) == "stale_round"


@pytest.mark.parametrize("amount", [-5, 7.5, 4, 101, 501, 10**30, 1e308])
def test_a_wrong_bet_leaves_the_last_one(amount):
    game = casino(starting_chips=100)
    game.do("Ann", "bet", amount=10)
    assert game.refused("Ann", "bet", amount=amount) == "bad_bet"
    assert game.seat("Ann").next_bet == 10


def test_ready_needs_a_bet_and_clearing_the_bet_takes_it_back():
    game = casino("Ann Bo")
    assert game.refused("Ann", "ready") == "illegal_action"
    game.do("Ann", "bet", amount=10)
    game.do("Ann", "ready")
    game.do("Ann", "bet", amount=0)
    assert (game.seat("Ann").ready, game.view.deadline) == (False, None)


def test_a_bet_stays_while_the_stack_covers_it():
    game = casino(starting_chips=25)
    for next_bet in (10, 0):
        game.deal(LOSING, bet=10)
        game.play("stand")
        assert game.seat("Ann").next_bet == next_bet


def test_only_an_empty_stack_is_renewed_and_everyone_sees_it():
    game = casino(starting_chips=12)
    assert game.refused("Ann", "rebuy") == "illegal_action"
    game.deal(LOSING, bet=10)
    game.play("stand")
    game.do("Ann", "leave")
    game.do("Ann", "sit")
    assert game.seat("Ann").chips == 2
    game.do("Ann", "rebuy")
    seat = game.seat("Ann")
    assert (seat.chips, seat.rebuys, seat.gain, game.events[-1].type) == (12, 1, -10, "rebuy")


def test_leaving_declines_insurance_and_stands_on_every_hand():
    game = casino()
    game.deal("ST HA SK H8", bet=10)
    game.do("Ann", "leave")
    game.do("Ann", "sit")
    game.deal("ST H9 SK H9 DT DK", bet=10)
    game.play("split")
    game.do("Ann", "leave")
    game.do("Ann", "sit")
    assert (game.seat("Ann").chips, game.seat("Ann").score.wins) == (1030, 3)


def test_insurance_is_answered_in_any_order_against_one_clock():
    game = casino("Ann Bo Cy")
    game.deal("ST S9 S8 HA SK S7 S6 H8", bet=10)
    deadline = game.view.deadline
    game.wait(5)
    game.do("Bo", "insure")
    assert game.refused("Bo", "insure") == "illegal_action"
    assert game.view.deadline == deadline
    game.wait(10)
    assert [seat.insurance for seat in game.view.seats] == [0, 5, 0]
    assert game.view.turn.deadline == game.now + 30


def test_the_shoe_is_shuffled_after_the_round_in_which_the_cut_card_came_out():
    game = casino(decks=1, penetration=0.1, insurance=False)
    shuffles = []
    game.stack("ST HT S7 H9  SK HK S8 H8  SQ HQ S9 H7")
    game.stack(LOSING)
    for _ in range(3):
        game.events.clear()
        game.deal(bet=10)
        game.play("stand")
        shuffles.append("shuffle" in [event.type for event in game.events])
    assert shuffles == [True, False, True]


def split_and_hit_everything(game):
    while game.table.round_in_play:
        game.play("split" if "split" in game.view.turn.actions else "hit")


def test_an_empty_shoe_takes_back_the_discards_and_not_the_cards_on_the_table():
    game = casino("A B C D E F G", decks=1, penetration=1, insurance=False)
    for _ in range(2):
        game.events.clear()
        game.deal(bet=10)
        split_and_hit_everything(game)
    kinds = [event.type for event in game.events]
    cards = [event.card for event in game.events if event.card]
    assert kinds.index("shuffle") > kinds.index("card")
    assert len(cards) == len(set(cards))


def test_with_no_card_left_the_round_is_void_and_every_stake_returned():
    game = casino("A B C D E F G", decks=1, insurance=False, hit_split_aces=True)
    game.deal("ST SJ S9 S8 S7 S6 S5 H2  SK SQ H9 H8 H7 H6 H5 D2  HT HJ HQ HK DT DJ", bet=10)
    split_and_hit_everything(game)
    assert game.view.void
    assert {(seat.chips, seat.net) for seat in game.view.seats} == {(1000, 0)}
    assert (set(game.outcomes().split()), game.results) == ({"None"}, [])
    game.deal("ST SJ S9 S8 S7 S6 S5 H2", bet=10)
    assert (game.view.phase, game.view.void) == ("playing", False)
