"""A knock-out and teams in the menu, the standings and the result."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import stack_party

NAMES = "Ann", "Bo", "Cy", "Di", "Ed", "Flo"


@pytest.fixture
def knockout(server):
    """Six have started a tournament of two stages, in two teams. Gives the links and sockets."""
    players = [server.player(name) for name in NAMES]
    links = players[0].host(
        preset="party",
        format="knockout",
        stage_rounds=3,
        teams=["Owls", "=Cats"],
        private=True,
        turn_seconds=120,
        rules={"insurance": False},
    )
    sockets = [player.sit(links["key"]) for player in players]
    for index, socket in enumerate(sockets):
        socket.do("join_team", team=index // 3)
    sockets[0].do("start")
    return links, sockets


def play_round(server, sockets):
    """Everyone has 20 against 19, and the earlier in the list the more they bet."""
    stack_party(server, ["ST DK"] * len(sockets), "H9 HT")
    for index, socket in enumerate(sockets):
        socket.between("bet", amount=800 - 100 * index)
        socket.ready()
    for socket in sockets:
        socket.move("stand")


@pytest.mark.long
def test_the_standings_show_the_race_its_line_and_the_teams(server, visit, knockout):
    links, sockets = knockout
    play_round(server, sockets)
    di = visit(links["url"], player=sockets[3].player, prepare=with_axe)
    di.press("Chat")
    race, out, teams = (di.page.locator("#standings table").nth(n) for n in range(3))
    through = "Above this line, you go through"
    expect(race.locator("tbody tr")).to_contain_text(["Ann", "Bo", "Cy", through, "Di", "Ed"])
    expect(race.get_by_role("img", name="Owls")).to_have_count(3)
    audit(di)

    for _ in range(2):
        play_round(server, sockets)
    di.page.reload()
    di.press("Chat")
    expect(race.locator("th").first).to_have_text("The final")
    expect(out.locator(".name")).to_have_text(["Di", "Ed", "Flo"])
    expect(teams.locator("tbody tr")).to_have_text(["1Owls31", "2=Cats35"])


@pytest.mark.long
def test_a_running_tournament_offers_nothing_that_it_refuses(visit, knockout):
    links, (host, *_) = knockout
    ann = visit(links["url"], player=host.player)
    ann.press("Menu", "People and bots", "Bo")
    expect(ann.button("Give chips")).to_have_count(0)
    ann.sheet.get_by_role("button", name="Move to").click()
    host.wait_for(lambda: host.table["seats"][1]["team"] == 1)

    ann.press("Menu", "The game")
    expect(ann.sheet.locator(".control")).to_have_text(["Clock and coach", "Teams", "New evening"])
    ann.press("Clock and coach")
    ann.field("Round clock").select_option("60")
    ann.press("Save")
    host.wait_for(lambda: host.table["turn_seconds"] == 60)


@pytest.mark.long
def test_the_result_explains_its_places_and_can_be_downloaded(server, visit, knockout):
    links, sockets = knockout
    for _ in range(6):
        play_round(server, sockets)
    di = visit(links["url"], player=sockets[3].player, prepare=with_axe)
    finale = di.page.locator("#finale")
    expect(finale.locator(".winning-team")).to_contain_text("Owls")
    expect(finale.locator(".podium .place-1")).to_contain_text("Final, 3,400 chips")
    expect(finale).to_contain_text("You came 4th of 6, and reached stage 1")
    expect(finale).to_contain_text("Finalists are placed by their chips")
    audit(di, "Share")
    assert "4. \u2068Di\u2069 Stage 1, +3,000" in di.field("As text").input_value()
    di.press("Close")

    def download(within):
        with di.page.expect_download() as started:
            within.get_by_role("link", name="Download results").click()
        text = started.value.path().read_text("utf-8-sig")
        return [row["name"] for row in csv.DictReader(io.StringIO(text))]

    assert download(di.page.locator("#dock")) == list(NAMES)
    di.press("Menu", "Past evenings")
    di.sheet.locator("summary").click()
    assert download(di.sheet) == list(NAMES)


@pytest.mark.long
def test_the_host_names_teams_and_a_guest_picks_one_until_they_have_played(server, visit):
    player = server.player("Ann")
    links = player.host(preset="classic", private=True)
    ann = visit(links["url"], player=player)
    ann.press("Menu", "The game", "Teams")
    ann.sheet.get_by_role("combobox", name="Teams").select_option("2")
    ann.field("Name of team 1").fill("Owls")
    ann.press("Set the teams")
    expect(ann.sheet).to_have_count(0)

    bo = visit(links["url"], prepare=with_axe).sit_down("Bo")
    expect(bo.sheet).to_contain_text("Pick a team")
    audit(bo)
    bo.sheet.get_by_role("button", name="Blue").click()
    strip = bo.page.locator("#my-team")
    expect(strip).to_contain_text("Blue")
    assert bo.layout_faults() == []
    bo.press("Change team")
    bo.sheet.get_by_role("button", name="Owls").click()
    expect(strip).to_contain_text("Owls")
    server.stack("ST H9 S7 H8")
    bo.press("Deal me in", "Stand")
    expect(strip).to_be_hidden()
    assert player.join(links["key"]).table["seats"][0]["team"] == 0


@pytest.mark.long
def test_the_host_turns_a_played_evening_into_a_tournament(server, visit):
    player = server.player("Ann")
    links = player.host(preset="vegas", private=True)
    host = player.sit(links["key"])
    host.between("bet", amount=10)
    server.stack("SA H9 SK H8")
    host.ready()
    ann = visit(links["url"], player=player)
    ann.press("Menu", "The game", "Change the game")
    ann.field("A tournament").check()
    ann.field("Rounds in a stage").select_option("7")
    ann.press("Change the game", "End the evening")
    host.wait_for(lambda: host.table["evening"]["format"] == "knockout")
    assert (host.table["stage_rounds"], host.table["evening"]["started"]) == (7, False)
    ann.press("Menu")
    expect(ann.button("Last round")).to_contain_text("Start first")
