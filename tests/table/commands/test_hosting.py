from math import inf

import pytest

from tests.support.tables import Game, player
from upcard.protocol.host_commands import HostCommand
from upcard.protocol.reading import COMMANDS, read_command
from upcard.protocol.views import Score
from upcard.table.catalogue import listing
from upcard.table.commands.account_changes import forget
from upcard.table.commands.apply import apply
from upcard.table.model import clocks
from upcard.table.model.participants import MOST_ONLOOKERS
from upcard.table.model.saved import save
from upcard.table.play.housekeeping import holds_a_place, next_deadline

TWO_PLAYERS = "ST S9 HT SK S8 H8"


@pytest.mark.parametrize(
    "verb", [v for v, kind in COMMANDS.items() if issubclass(kind, HostCommand)]
)
def test_only_the_host_gives_host_commands(verb):
    assert Game("Ann Bo").refused("Bo", verb, name="X", player="ann", amount=5) == "not_host"


@pytest.mark.parametrize("verb", ["configure", "grant", "new_evening", "deal"])
def test_some_wait_for_the_end_of_the_round(verb):
    game = Game("Ann Bo", preset="vegas")
    game.deal(TWO_PLAYERS, bet=10)
    assert game.refused("Ann", verb, player="bo", amount=5) == "illegal_action"


def test_a_pause_stops_moves_and_clocks_and_resuming_gives_a_whole_clock():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Ann", "pause")
    game.wait(600)
    assert (game.view.turn.actions, game.view.turn.deadline) == ((), None)
    assert game.refused("Ann", "stand") == "paused"
    game.do("Ann", "resume")
    assert (game.view.turn.seat, game.view.turn.deadline) == (0, game.now + 30)


def test_a_paused_table_deals_when_it_resumes():
    game = Game("Ann Bo")
    game.do("Ann", "pause")
    game.deal(TWO_PLAYERS)
    assert (game.view.phase, game.refused("Ann", "deal")) == ("waiting", "paused")
    game.do("Ann", "resume")
    assert game.view.phase == "playing"


def test_deal_now_deals_to_those_who_are_ready():
    game = Game("Ann Bo")
    assert game.refused("Ann", "deal") == "illegal_action"
    game.stack("ST HT SK H8")
    game.do("Bo", "ready")
    game.do("Ann", "deal")
    assert game.view.turn.seat == 1


def test_a_change_of_game_clears_the_felt_and_asks_everyone_again():
    game = Game("Ann Bo", preset="vegas")
    game.deal(TWO_PLAYERS, bet=10)
    game.play("stand stand")
    game.do("Bo", "ready")
    game.do("Ann", "configure", rules={"min_bet": 25}, turn_seconds=10)
    bo = game.seat("Bo")
    assert (bo.ready, bo.next_bet, bo.hands, bo.chips, game.view.turn_seconds) == (
        False,
        0,
        [],
        990,
        10,
    )
    game.do("Ann", "configure", rules={"decks": 2})
    assert game.view.rules["min_bet"] == 25
    game.do("Ann", "configure", preset="showdown")
    assert (game.view.rules, game.seat("Bo").chips) == ({}, None)
    assert game.refused("Ann", "configure", rules={"decks": 2}) == "bad_rules"


def test_only_a_private_table_may_have_no_clock():
    assert Game().refused("Ann", "configure", turn_seconds=None) == "bad_request"
    game = Game("Ann Bo", private=True, turn_seconds=None)
    game.deal(TWO_PLAYERS)
    game.wait(3600)
    assert (game.view.turn.seat, game.view.turn.deadline) == (0, None)


def test_chips_are_granted_in_everyones_sight_and_a_new_evening_takes_all_back():
    game = Game("Ann Bo", preset="vegas")
    game.deal(TWO_PLAYERS, bet=10)
    game.play("stand stand")
    game.do("Ann", "grant", player="bo", amount=50)
    assert (game.events[-1].type, game.events[-1].name, game.events[-1].amount) == (
        "grant",
        "Bo",
        50,
    )
    game.do("Bo", "leave")
    (bo,) = game.view.former
    assert (bo.chips, bo.gain, bo.score) == (1040, -10, Score(losses=1))
    game.do("Ann", "new_evening")
    game.do("Bo", "sit")
    assert {(seat.chips, seat.gain, seat.score) for seat in game.view.seats} == {(1000, 0, Score())}


def test_a_removed_player_cannot_return_and_their_hand_is_played_out():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Ann", "remove", player="bo")
    assert game.refused("Bo", "sit") == "removed"
    game.play("stand")
    assert (game.seat("Bo"), len(game.results)) == (None, 2)
    assert game.refused("Ann", "remove", player="nobody") == "no_such_player"


def test_a_mere_spectator_can_be_muted_and_unmuted():
    game = Game()
    mute = read_command({"do": "mute", "player": "cy"})
    game.keep(apply(game.table, player("Ann"), mute, game.now, game.rng, {"cy": "Cy"}))
    assert (
        game.refused("Cy", "chat", text="hi") == game.refused("Cy", "react", emoji="🔥") == "muted"
    )
    game.do("Ann", "mute", player="cy", on=False)
    game.do("Cy", "chat", text="hi")


def test_locked_seats_are_for_the_host_alone():
    game = Game()
    game.do("Ann", "lock")
    assert game.refused("Bo", "sit") == game.refused("Bo", "queue") == "locked"
    game.do("Ann", "leave")
    game.do("Ann", "sit")
    game.do("Ann", "lock", on=False)
    game.do("Bo", "sit")


def test_hosting_passes_on_while_the_host_is_gone_and_returns_with_them():
    game = Game("Ann Bo Cy")
    game.connected("Bo Cy")
    game.wait(clocks.HOST_AWAY_SECONDS - 1)
    assert game.view.host == "ann"
    game.wait(1)
    assert game.view.host == "bo"
    assert game.refused("Bo", "remove", player="ann") == "illegal_action"
    game.do("Bo", "leave")
    assert game.view.host == "cy"
    game.connected("Ann Cy")
    assert (game.view.host, game.refused("Cy", "pause")) == ("ann", "not_host")


def test_a_hand_over_is_for_good_unless_a_stand_in_makes_it():
    game = Game("Ann Bo Cy")
    game.do("Ann", "hand_over", player="bo")
    game.connected("Ann Cy")
    game.wait(clocks.HOST_AWAY_SECONDS)
    game.do("Ann", "hand_over", player="cy")
    assert game.view.host == "cy"
    game.connected("Ann Bo Cy")
    assert game.view.host == "bo"


def test_closing_settles_the_round_in_play_even_in_a_pause():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.do("Ann", "pause")
    game.do("Ann", "close")
    assert [bool(seat.hands[0].outcome) for seat in game.view.seats] == [True, True]
    assert (game.view.paused, len(game.results)) == (False, 2)
    assert game.refused("Ann", "sit") == "table_closed"


def test_a_closed_table_deals_no_more_and_holds_nobody():
    game = Game("Ann Bo")
    game.do("Ann", "add_bot")
    game.do("Bo", "ready")
    game.do("Ann", "close")
    entry = listing(game.table, 0)
    assert (entry.seated, entry.away, entry.bots) == (0, 0, 0)
    assert not holds_a_place(game.table, "bo", game.now)
    assert (game.table.round, next_deadline(game.table)) == (None, inf)


@pytest.mark.parametrize("in_play", [False, True])
def test_a_forgotten_player_leaves_no_name_and_no_word(in_play):
    game = Game("Zelda Bo")
    game.do("Zelda", "chat", text="my secret")
    if in_play:
        game.deal(TWO_PLAYERS)
    change = forget(game.table, "zelda", game.now, game.rng)
    left = save(change.table, 0).decode() + repr(change.events)
    assert "Zelda" not in left
    assert "my secret" not in left


def test_a_pause_keeps_the_hand_of_someone_who_has_dropped_out():
    game = Game("Ann Bo")
    game.deal(TWO_PLAYERS)
    game.play("stand")
    game.connected("Ann")
    game.do("Ann", "pause")
    game.wait(2 * clocks.AWAY_SECONDS)
    game.do("Ann", "resume")
    game.wait(29)
    assert game.view.turn.seat == 1


def test_hosting_is_not_handed_to_someone_who_may_have_only_the_watch_link():
    game = Game()
    game.do("Bo", "chat", text="hi")
    assert game.refused("Ann", "hand_over", player="bo") == "not_seated"


def test_forgetting_many_players_lets_no_removed_player_back():
    game = Game("Ann Bo")
    game.do("Ann", "remove", player="bo")
    for number in range(300):
        game.keep(forget(game.table, f"zelda{number}", game.now, game.rng))
    assert len(game.table.participants) <= MOST_ONLOOKERS + 1
    assert game.refused("Bo", "sit") == "removed"
