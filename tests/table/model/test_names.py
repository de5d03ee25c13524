from tests.support.tables import Game
from upcard.table.model.participants import told_apart
from upcard.table.play.housekeeping import attend


def with_two_anns():
    game = Game("Ann Bo")
    game.keep(attend(game.table, {"ann": "Ann", "bo": "Ann"}, game.now, game.rng))
    return game.table


def test_namesakes_keep_the_numbers_that_the_table_gave_them():
    assert told_apart(with_two_anns().participants, {"bo": "Ann"}) == {"bo": "Ann (2)"}


def test_those_whom_the_table_no_longer_knows_get_numbers_of_their_own():
    names = told_apart(with_two_anns().participants, {"cy": "ann", "di": "Ann", "ann": "Ann"})
    assert names == {"cy": "ann (3)", "di": "Ann (4)", "ann": "Ann"}


def test_a_name_that_was_changed_elsewhere_is_the_new_one():
    assert told_apart(with_two_anns().participants, {"ann": "Ann", "bo": "Bob"}) == {
        "ann": "Ann",
        "bo": "Bob",
    }


def test_a_table_follows_its_hosts_name_until_it_is_given_its_own():
    game = Game()
    game.keep(attend(game.table, {"ann": "Annie"}, game.now, game.rng))
    assert game.view.name == "Annie's table"
    game.do("Ann", "rename", name="Friday")
    game.connected("Ann")
    assert game.view.name == "Friday"
