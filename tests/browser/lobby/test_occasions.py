"""The hosting form: three cards, and the table that each opens."""

import pytest
from playwright.sync_api import expect

from tests.support.made_up_languages import LONG, TRANSLATIONS


def opened(visitor, player):
    """The view of the table that the visitor has come to."""
    expect(visitor.my_seat).to_be_visible()
    return player.join(visitor.page.url.rpartition("/")[2]).table


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("A table of friends", ("vegas", "casual", None, False)),
        ("A party", ("party", "casual", 10, True)),
        ("A tournament", ("party", "knockout", None, True)),
    ],
)
def test_a_card_is_all_that_a_host_must_choose(server, visit, card, expected):
    player = server.player("Ann")
    ann = visit(server.url, player=player)
    ann.press("Host a table")
    ann.field(card).check()
    assert ann.sheet.locator("input, select, button, summary").filter(visible=True).count() == 6
    ann.press("Open the table")
    table = opened(ann, player)
    waits = not table["evening"]["started"]
    assert (table["preset"], table["evening"]["format"], table["planned_rounds"], waits) == expected


@pytest.mark.parametrize("language", ["en", LONG, *TRANSLATIONS])
@pytest.mark.long
def test_the_cards_and_the_button_fit_a_small_phone(server, visit, language):
    ann = visit(server.url, player=server.player("Ann"), language=language)
    ann.press("Host a table")
    expect(ann.sheet.get_by_role("radio")).to_have_count(3)
    assert ann.sheet.evaluate("(sheet) => sheet.scrollHeight - sheet.clientHeight") == 0


@pytest.mark.long
def test_friends_with_a_set_end_wait_for_their_host_and_rare_games_come_last(server, visit):
    player = server.player("Ann")
    ann = visit(server.url, player=player)
    ann.host_with_options()
    rare = ann.sheet.locator("optgroup[label='More games'] option")
    expect(rare).to_contain_text(["Open", "Solo", "Showdown"], ignore_case=True)
    ann.sheet.get_by_role("combobox", name="Rounds").select_option("5")
    ann.press("Open the table")
    assert opened(ann, player)["evening"].items() >= {"rounds": 5, "started": False}.items()


@pytest.mark.long
def test_a_tournament_says_its_length_and_takes_stages_and_teams(server, visit):
    player = server.player("Ann")
    ann = visit(server.url, player=player, outages=True)
    ann.host_with_options()
    expect(ann.sheet).to_contain_text("About 7 minutes for 10 players, 13 for 30 and 23 for 200")
    ann.field("A tournament").check()
    expect(ann.sheet.get_by_role("combobox", name="Rounds", exact=True)).to_have_count(0)
    expect(ann.sheet.locator("[name=max_bet]")).to_have_count(0)
    ann.field("Rounds in a stage").select_option("3")
    expect(ann.sheet).to_contain_text("About 4 minutes for 10 players, 8 for 30 and 14 for 200")
    ann.sheet.get_by_role("combobox", name="Teams").select_option("3")
    ann.field("Name of team 2").fill("red")
    ann.press("Open the table")
    expect(ann.sheet.locator(".problem")).to_contain_text("Two teams are called")
    ann.field("Name of team 2").fill(" Owls ")
    ann.press("Open the table")
    table = opened(ann, player)
    assert [team["name"] for team in table["teams"]] == ["Red", "Owls", "Yellow"]
    assert table["stage_rounds"] == 3


def test_one_tap_seats_me_with_seven_bots_for_a_tournament(server, visit):
    player = server.player("Ann")
    ann = visit(server.url, player=player)
    ann.press("Beat 7 bots")
    expect(ann.my_seat).to_be_visible()
    socket = player.join(ann.page.url.rpartition("/")[2])
    socket.wait_for(lambda: len(socket.table["seats"]) == 8)
    ann.press("Start with 8 players")
    socket.wait_for(lambda: socket.table["evening"]["started"])
    assert socket.table["evening"]["rounds"] == 10
    assert [bool(seat["bot"]) for seat in socket.table["seats"]] == [False] + 7 * [True]
