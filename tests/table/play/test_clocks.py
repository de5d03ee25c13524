import pytest
from msgspec.structs import replace

from tests.support.tables import Game
from upcard.games.blackjack.standard import INSURANCE_SECONDS
from upcard.table.model import clocks
from upcard.table.play import housekeeping

ALONE = "S2 HT S3 H8 S4"


def test_the_first_ready_starts_a_countdown_that_the_second_does_not_restart():
    game = Game("Ann Bo Cy")
    game.stack("ST S9 HT SK S8 H8")
    game.do("Ann", "ready")
    game.wait(14)
    game.do("Bo", "ready")
    assert game.view.deadline == 1015
    game.wait(1)
    assert [len(seat.hands) for seat in game.view.seats] == [1, 1, 0]


def test_the_countdown_stops_when_nobody_is_ready_any_more():
    game = Game("Ann Bo")
    game.do("Ann", "ready")
    game.do("Ann", "leave")
    assert game.view.deadline is None


def test_each_decision_has_a_new_id_and_a_whole_clock():
    game = Game(turn_seconds=20)
    game.deal(ALONE)
    first = game.view.turn
    game.wait(19)
    game.play("hit")
    assert (game.view.turn.id, game.view.turn.deadline) == (first.id + 1, 1039)
    assert game.refused("Ann", "hit", turn=first.id) == "stale_turn"


def test_two_time_outs_in_a_row_sit_a_player_out_and_ready_brings_them_back():
    game = Game()
    for sits_out in (False, True):
        game.deal(ALONE)
        game.wait(30)
        assert (game.view.phase, game.seat("Ann").sitting_out) == ("waiting", sits_out)
    game.deal(ALONE)
    assert (game.view.phase, game.seat("Ann").sitting_out) == ("playing", False)


def test_a_move_between_two_time_outs_breaks_the_row():
    game = Game()
    game.deal(ALONE)
    game.wait(30)
    game.deal(ALONE)
    game.play("hit")
    game.wait(30)
    assert not game.seat("Ann").sitting_out


def test_someone_who_is_never_ready_delays_two_deals_and_in_the_end_loses_the_seat():
    game = Game("Ann Bo")
    game.names = ["Ann"]
    for _ in range(2):
        game.deal(ALONE)
        game.wait(15)
        game.play("stand")
    game.deal(ALONE)
    assert game.view.phase == "playing"
    game.wait(clocks.SITTING_OUT_SECONDS)
    assert game.seat("Bo") is None


def test_after_an_outage_the_same_decision_has_its_whole_clock():
    game = Game()
    game.deal(ALONE)
    game.connected("")
    before = game.view
    game.now += 3600
    game.keep(housekeeping.resume(game.table, game.now, game.rng))
    game.wait(29)
    assert (game.view.turn.id, game.view.turn.deadline) == (before.turn.id, 4630)
    [was], [seat] = before.seats, game.view.seats
    assert seat == replace(was, turn=replace(was.turn, deadline=4630))


def test_running_out_of_time_on_insurance_is_told_and_is_no_strike():
    game = Game("Ann Bo Cy", preset="vegas")
    game.deal("S9 S8 S7 HA D9 D8 D7 H6", bet=10)
    game.do("Bo", "insure")
    game.wait(INSURANCE_SECONDS)
    told = [(event.name, event.action) for event in game.events if event.type == "timeout"]
    assert told == [("Ann", "decline"), ("Cy", "decline")]
    assert [seat.timeouts for seat in game.table.seats.values()] == [0, 0, 0]


@pytest.mark.parametrize("step", [3600, -900])
def test_every_wait_keeps_its_length_when_the_clock_is_set(step):
    game = Game("Ann Bo Cy Di Ed Flo Gus")
    game.do("Hal", "queue")
    game.do("Cy", "sit_out")
    game.connected("Bo Cy")
    game.do("Bo", "ready")
    game.wait(5)

    def time_left():
        table = game.table
        times = table.deadline, table.host_away_since, table.queue["hal"]
        times += table.seats[0].away_since, table.seats[2].sitting_out_since
        return [time - game.now for time in times]

    before = time_left()
    game.now += step
    game.keep(housekeeping.follow_the_clock(game.table, game.now, game.rng, step))
    assert time_left() == before


def test_a_wait_that_was_stored_by_a_clock_ahead_of_ours_begins_now():
    game = Game("Ann Bo")
    game.connected("Ann")
    game.now -= 900
    game.keep(housekeeping.resume(game.table, game.now, game.rng))
    game.wait(clocks.AWAY_SECONDS)
    assert game.seat("Bo") is None
