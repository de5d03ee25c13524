import pytest

from tests.support.tables import Game
from upcard.protocol.reading import read_command
from upcard.protocol.views import PlayerView
from upcard.table.commands.apply import apply
from upcard.table.model import clocks

FULL = "A B C D E F G"


def test_the_queue_takes_freed_seats_in_order():
    game = Game(FULL)
    for name in ("H", "I", "J", "H"):
        game.do(name, "queue")
    game.do("I", "unqueue")
    game.do("C", "leave")
    assert (game.seat("H").seat, [one.name for one in game.view.queue]) == (2, ["J"])


def test_someone_who_has_gone_holds_up_no_queue_and_soon_loses_their_place():
    game = Game(FULL)
    game.do("H", "queue")
    game.do("I", "queue")
    game.connected(f"{FULL} I")
    game.do("C", "leave")
    assert (game.seat("I").seat, len(game.view.queue)) == (2, 1)
    game.wait(clocks.QUEUE_AWAY_SECONDS)
    assert game.view.queue == []


def test_nobody_waits_for_a_player_who_sits_out_but_their_hand_in_play_is_theirs():
    game = Game("Ann Bo")
    game.deal("ST S9 HT SK S8 H8")
    game.do("Bo", "sit_out")
    game.play("stand stand")
    game.stack("ST HT SK H8")
    game.do("Ann", "ready")
    assert (game.view.phase, game.seat("Bo").extras) == ("playing", ("sit_in",))


@pytest.mark.parametrize(
    ("first", "second", "numbered"),
    [
        ("Ann", "Ann", True),
        ("Ann", "ann.", True),
        ("Ann", "\u0410nn", True),
        ("Bill", "BiII", True),
        ("Ann", "Anna", False),
        ("राम", "रोम", False),
        ("🙂", "🙃", False),
    ],
)
def test_nobody_can_pose_as_another_player(first, second, numbered):
    game = Game("")
    for id, name in (("1", first), ("2", second)):
        game.keep(apply(game.table, PlayerView(id, name), read_command({"do": "sit"}), 1, game.rng))
    shown = [seat.player.name for seat in game.view.seats]
    assert shown == [first, f"{second} (2)" if numbered else second]


@pytest.mark.parametrize("text", ["", " \u200b", "x" * 281])
def test_empty_or_overlong_chat_is_refused(text):
    assert Game().refused("Ann", "chat", text=text) == "bad_text"
