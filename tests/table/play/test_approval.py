"""The host's door."""

from tests.support.evening import Evening
from tests.support.tables import Game
from upcard.protocol.refusals import Code
from upcard.table.commands.account_changes import forget
from upcard.table.play.approval import MOST_KNOCKING


def gated(names="Ann"):
    game = Game(names)
    game.do("Ann", "require_approval")
    return game


def knocking(game):
    return " ".join(player.name for player in game.view.knocking)


def test_a_newcomer_neither_sits_nor_talks_until_the_host_admits_them():
    game = gated()
    tries = {"sit": {}, "queue": {}, "chat": {"text": "hi"}, "react": {"emoji": "👍"}}
    for verb, fields in tries.items():
        assert game.refused("Bo", verb, **fields) == Code.NEEDS_APPROVAL
    for _ in range(2):
        game.do("Bo", "knock")
    assert knocking(game) == "Bo"
    assert game.refused("Bo", "admit", player="bo") == Code.NOT_HOST

    game.do("Ann", "admit", player="bo")
    game.do("Bo", "sit")
    game.do("Bo", "leave")
    game.do("Bo", "chat", text="hi")
    assert knocking(game) == ""


def test_whoever_was_turned_away_cannot_ask_again_but_the_host_can_relent():
    game = gated()
    game.do("Bo", "knock")
    game.do("Ann", "turn_away", player="bo")
    assert [game.refused("Bo", verb) for verb in ("knock", "sit")] == [Code.NEEDS_APPROVAL] * 2
    game.do("Ann", "admit", player="bo")
    game.do("Bo", "sit")
    assert game.refused("Ann", "turn_away", player="bo") == Code.ILLEGAL_ACTION
    assert game.refused("Ann", "admit", player="nobody") == Code.NO_SUCH_PLAYER


def test_those_who_sit_or_have_played_here_are_no_newcomers():
    game = Evening("Ann Bo").play_rounds(1)
    game.do("Bo", "leave")
    game.do("Ann", "new_evening")
    game.do("Cy", "sit")
    game.do("Di", "chat", text="only looking")
    game.do("Ann", "require_approval")
    for name in "Ann", "Cy":
        game.do(name, "leave")
    for name in "Ann", "Bo", "Cy":
        game.do(name, "sit")
    assert game.refused("Di", "sit") == Code.NEEDS_APPROVAL
    game.do("Ann", "require_approval", on=False)
    game.do("Di", "sit")


def test_a_knock_ends_when_its_player_goes_is_removed_or_is_forgotten():
    game = gated()
    for name in "Bo", "Cy", "Di", "Ed":
        game.do(name, "knock")
    game.connected("Ann Cy Di Ed")
    game.do("Ann", "remove", player="cy")
    game.keep(forget(game.table, "di", game.now, game.rng))
    assert knocking(game) == "Ed"


def test_only_so_many_may_knock_at_once():
    game = gated()
    for number in range(MOST_KNOCKING):
        game.do(f"Guest{number}", "knock")
    assert game.refused("Bo", "knock") == Code.TABLE_FULL
