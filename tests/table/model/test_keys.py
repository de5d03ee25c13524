from tests.support.tables import Game
from upcard.table.commands.hosting import MOST_REPLACED
from upcard.table.model import clocks


def let_in_by(game, key):
    follow = game.table.keyring.follow
    return [id for id in ("ann", "bo", "cy", None) if follow(key, id) == game.table.key]


def test_an_old_link_outlasts_a_seat_that_lapsed_but_not_the_next_replacement():
    game = Game("Ann Bo")
    first = game.table.key
    game.connected("Ann")
    game.do("Ann", "replace_links")
    game.wait(clocks.AWAY_SECONDS)
    assert (game.seat("Bo"), let_in_by(game, first)) == (None, ["ann", "bo"])
    game.do("Ann", "replace_links")
    assert let_in_by(game, first) == ["ann"]


def test_an_old_link_follows_who_has_sat_down_and_who_was_removed_since():
    game = Game("Ann Bo")
    first = game.table.key
    game.do("Ann", "replace_links")
    game.do("Cy", "sit")
    game.do("Ann", "remove", player="bo")
    assert let_in_by(game, first) == ["ann", "cy"]


def test_a_place_in_the_queue_is_no_way_to_the_new_link():
    game = Game("Ann Bo P3 P4 P5 P6 P7")
    first = game.table.key
    game.do("Cy", "queue")
    game.do("Ann", "replace_links")
    game.do("P7", "leave")
    assert (game.seat("Cy"), let_in_by(game, first)) == (None, ["ann", "bo"])


def test_only_so_many_old_links_are_remembered():
    game, keys = Game(), []
    for _ in range(MOST_REPLACED + 1):
        keys.append(game.table.key)
        game.do("Ann", "replace_links")
    assert [let_in_by(game, key) for key in keys[:2]] == [[], ["ann"]]
    assert len(game.table.keyring.filed()) == 2 + 2 * MOST_REPLACED
