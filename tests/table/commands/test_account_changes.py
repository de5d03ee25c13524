import pytest

from tests.support.tables import Game
from upcard.table.catalogue import listing
from upcard.table.commands.account_changes import ban, follow_rename, forget, lift_ban
from upcard.table.model.saved import save

TWO_PLAYERS = "ST S9 HT SK S8 H8"


def apply(game, change, *arguments):
    game.keep(change(game.table, *arguments, game.now, game.rng))


def after_an_evening():
    game = Game("Zelda Bo", preset="vegas", rounds=1)
    game.do("Zelda", "chat", text="my secret")
    game.deal(TWO_PLAYERS, bet=10)
    game.play("stand stand")
    return game


@pytest.mark.parametrize("has_left", [False, True])
def test_a_rename_reaches_every_copy_of_someone_who_is_not_connected(has_left):
    game = after_an_evening()
    if has_left:
        game.do("Zelda", "leave")
    game.connected("Bo")
    apply(game, follow_rename, "zelda", "Bo")
    assert b"Zelda" not in save(game.table, 0)
    names = game.view.result.standings[0].player.name, game.table.chat[0].player.name
    assert (names, game.view.name) == (("Bo (2)", "Bo (2)"), "Bo's table")
    assert game.events[-1].type == "names_changed"


def test_a_new_name_on_a_socket_reaches_the_chat_too():
    game = after_an_evening()
    game.connected("ZELDA Bo")
    assert b"Zelda" not in save(game.table, 0)


def test_a_ban_takes_down_a_name_and_its_chat_though_the_socket_lingers():
    game = after_an_evening()
    game.events.clear()
    apply(game, ban, "zelda")
    game.connected("Zelda Bo")
    apply(game, follow_rename, "zelda", "Zelda")
    left = save(game.table, 0).decode() + repr(game.events)
    assert "Zelda" not in left
    assert "my secret" not in left
    assert game.refused("Zelda", "sit") == "removed"


@pytest.mark.parametrize("goes", [ban, forget])
def test_a_locked_table_passes_to_someone_who_is_seated(goes):
    game = Game("Ann Bo Cy")
    game.do("Ann", "lock")
    game.connected("Ann Cy")
    apply(game, goes, "ann")
    assert (game.view.host, game.view.owner, game.view.locked) == ("cy", "cy", False)
    game.do("Cy", "rename", name="Friday")


@pytest.mark.parametrize("goes", [ban, forget])
def test_an_empty_table_opens_and_passes_to_whoever_sits_next(goes):
    game = Game("Ann")
    for verb in ("lock", "require_approval", "pause"):
        game.do("Ann", verb)
    apply(game, goes, "ann")
    game.do("Bo", "sit")
    game.do("Bo", "resume")
    assert (game.view.host, game.view.owner) == ("bo", "bo")


def test_the_door_stays_shut_to_strangers_while_friends_could_come_back():
    game = Game("Ann Bo")
    game.do("Ann", "require_approval")
    game.do("Bo", "leave")
    apply(game, forget, "ann")
    assert game.refused("Cy", "sit") == "needs_approval"
    game.do("Bo", "sit")
    assert game.view.host == "bo"


def test_a_lifted_ban_gives_back_the_name_and_the_table():
    game = after_an_evening()
    apply(game, ban, "zelda")
    assert listing(game.table, 0).banned_owner == "zelda"
    apply(game, lift_ban, "zelda", "Zelda")
    assert (game.view.name, game.view.host, game.view.owner) == ("Zelda's table", "bo", "zelda")
    game.connected("Zelda Bo")
    game.do("Zelda", "sit")
    assert (game.view.host, game.seat("Zelda").gain, game.table.chat) == ("zelda", 10, ())
    assert listing(game.table, 0).banned_owner is None


def test_a_lifted_ban_does_not_lift_a_removal():
    game = Game("Ann Bo")
    game.do("Ann", "remove", player="bo")
    apply(game, ban, "bo")
    apply(game, lift_ban, "bo", "Bo")
    assert game.refused("Bo", "sit") == "removed"
