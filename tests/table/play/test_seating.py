from tests.support.tables import Game
from upcard.protocol.views import Score
from upcard.table.model import clocks

TWO_PLAYERS = "ST S9 HT SK S8 H8"


def test_a_seat_is_chosen_or_the_first_free_one():
    game = Game("")
    game.do("Ann", "sit", seat=4)
    game.do("Bo", "sit")
    assert [(seat.seat, seat.player.name) for seat in game.view.seats] == [(0, "Bo"), (4, "Ann")]


def test_a_taken_seat_a_second_seat_and_an_eighth_player_are_refused():
    game = Game("A B C D E F G")
    assert game.refused("H", "sit", seat=3) == "seat_taken"
    assert game.refused("A", "sit") == "already_seated"
    assert game.refused("H", "sit") == "table_full"
    assert game.refused("H", "leave") == "not_seated"


def test_players_act_in_seat_order_and_not_in_order_of_arrival():
    game = Game("")
    game.do("Ann", "sit", seat=5)
    game.do("Bo", "sit", seat=1)
    game.names = ["Ann", "Bo"]
    game.deal(TWO_PLAYERS)
    assert game.view.turn.seat == 1
    assert game.seat("Bo").hands[0].cards == ["ST", "SK"]


def test_someone_who_sits_in_mid_round_waits_for_the_next():
    game = Game("Ann")
    game.deal("ST HT SK H8")
    game.do("Bo", "sit")
    assert game.refused("Bo", "ready") == "illegal_action"
    game.play("stand")
    assert (game.seat("Bo").hands, game.view.phase) == ([], "waiting")


def test_leaving_on_turn_stands_and_the_hand_still_counts():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Ann", "leave")
    assert game.seat("Ann").leaving
    assert game.view.turn.seat == 1
    game.play("stand")
    assert game.seat("Ann") is None
    assert game.results == [("ann", Score(wins=1)), ("bo", Score(losses=1))]


def test_nobody_waits_for_a_player_who_left_before_their_turn():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Bo", "leave")
    game.play("stand")
    assert game.view.phase == "waiting"


def test_sitting_again_before_the_turn_takes_back_the_leaving():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Bo", "leave")
    game.do("Bo", "sit")
    game.play("stand")
    assert game.view.turn.seat == 1


def test_a_newcomer_does_not_inherit_the_cards_of_the_seat():
    game = Game("Ann")
    game.deal("ST HT SK H8")
    game.play("stand")
    game.do("Ann", "leave")
    game.do("Bo", "sit", seat=0)
    assert game.seat("Bo").hands == []


def test_the_deal_comes_when_the_only_one_awaited_leaves():
    game = Game("Ann Bo")
    game.stack("ST HT SK H8")
    game.do("Ann", "ready")
    game.do("Bo", "leave")
    assert game.view.phase == "playing"


def test_the_score_is_kept_for_a_player_who_returns():
    game = Game("Ann")
    game.deal("ST HT SK H8")
    game.play("stand")
    game.do("Ann", "leave")
    game.do("Ann", "sit")
    assert game.seat("Ann").score == Score(wins=1)


def test_a_player_long_gone_loses_the_seat_and_one_who_came_back_keeps_it():
    game = Game("Ann Bo")
    game.connected("")
    game.wait(clocks.AWAY_SECONDS - 1)
    game.connected("Bo")
    assert game.seat("Ann")
    game.wait(1)
    assert [seat.player.name for seat in game.view.seats] == ["Bo"]
