"""Moves that are chosen ahead, and the host's way to give others a seat."""

from msgspec.structs import replace

from tests.support.tables import Game, hands

# Ann has 12, Bo a pair of eights and Cy 11, against a 9 with an 8 under it.
CARDS = "ST S8 S5 S9 H2 H8 H6 D8 C2 C3 C4 C5"


def dealt_game():
    game = Game("Ann Bo Cy", preset="vegas")
    game.deal(CARDS, bet=10)
    return game


def test_a_seat_whose_turn_is_to_come_is_offered_its_own_moves():
    game = dealt_game()
    assert [seat.ahead and seat.ahead.actions for seat in game.view.seats] == [
        None,
        ("hit", "stand", "double", "split", "surrender"),
        ("hit", "stand", "double", "surrender"),
    ]
    assert game.refused("Cy", "move_ahead", action="split") == "illegal_action"
    assert game.refused("Ann", "move_ahead", action="hit") == "illegal_action"


def test_a_move_ahead_is_made_once_when_the_turn_comes():
    game = dealt_game()
    game.do("Bo", "move_ahead", action="split")
    game.do("Cy", "move_ahead", action="double")
    assert (game.seat("Bo").ahead.chosen, hands(game.seat("Bo"))) == ("split", "S8 H8 None")
    game.wait(20)
    game.play("stand")
    assert hands(game.seat("Bo")) == "S8 C2 None | H8 None"
    assert game.view.turn.deadline == game.now + 30
    game.play("stand stand")
    assert (hands(game.seat("Cy")), game.seat("Cy").net) == ("S5 H6 C4 lose", -20)


def test_the_last_choice_counts_and_can_be_taken_back():
    game = dealt_game()
    game.do("Bo", "move_ahead", action="stand")
    assert game.seat("Bo").ahead.chosen == "stand"
    game.do("Bo", "move_ahead", action="hit")
    game.do("Bo", "move_ahead")
    game.do("Cy", "move_ahead", action="hit")
    game.do("Cy", "move_ahead", action="stand")
    game.play("stand")
    assert (game.view.turn.seat, hands(game.seat("Bo"))) == (1, "S8 H8 None")
    game.play("stand")
    assert hands(game.seat("Cy")) == "S5 H6 lose"


def test_a_move_that_is_no_longer_legal_is_dropped():
    game = dealt_game()
    game.do("Bo", "move_ahead", action="double")
    game.table = replace(game.table, rules=replace(game.table.rules, double_on="none"))
    game.play("stand")
    assert (game.view.turn.seat, hands(game.seat("Bo"))) == (1, "S8 H8 None")


def test_a_move_ahead_does_not_outlast_its_round():
    game = dealt_game()
    game.do("Bo", "move_ahead", action="hit")
    game.do("Bo", "leave")
    game.play("stand")
    game.do("Bo", "sit")
    game.play("stand")
    game.deal(CARDS)
    assert game.seat("Bo").ahead.chosen is None


def full_table():
    game = Game("A B C D E F G", preset="vegas")
    game.do("H", "queue")
    game.do("I", "queue")
    return game


def waiting(game):
    return [player.name for player in game.view.queue]


def test_the_host_sends_a_player_to_the_back_of_the_queue_with_their_chips():
    game = full_table()
    game.do("A", "grant", player="c", amount=7)
    game.do("A", "send_to_queue", player="c")
    assert (game.seat("H").seat, waiting(game)) == (2, ["I", "C"])
    game.do("B", "leave")
    game.do("D", "leave")
    assert game.seat("C").chips == 1007


def test_a_hand_in_play_is_played_out_first():
    game = full_table()
    game.deal("S2 S3 S4 S5 S6 S7 S8 S9 H2 H3 H4 H5 H6 H7 H8 H9", bet=10)
    game.do("A", "send_to_queue", player="b")
    game.play("stand")
    assert (game.view.turn.seat, waiting(game)) == (1, ["H", "I"])
    game.wait(6 * 30)
    assert (game.seat("H").seat, waiting(game)) == (1, ["I", "B"])


def test_sending_to_the_queue_needs_a_host_a_seated_person_and_someone_who_waits():
    game = full_table()
    assert game.refused("B", "send_to_queue", player="c") == "not_host"
    assert game.refused("A", "send_to_queue", player="h") == "not_seated"
    assert game.refused("A", "send_to_queue", player="z") == "no_such_player"
    game = Game("Ann Bo")
    game.do("Ann", "add_bot")
    assert game.refused("Ann", "send_to_queue", player="bo") == "illegal_action"
    assert game.refused("Ann", "send_to_queue", player="bot:1") == "illegal_action"
