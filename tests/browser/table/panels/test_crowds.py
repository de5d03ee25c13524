"""Hosting more people than seven seats hold."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import with_clock


@pytest.fixture
def crowd(server, visit):
    """The page of Ann, who hosts, and everyone's socket. Those who find no seat queue."""

    def gather(people, **options):
        players = [server.player(f"Guest {n:02}" if n else "Ann") for n in range(people)]
        links = players[0].host(**{"preset": "vegas", "turn_seconds": 120} | options)
        sockets = [player.join(links["key"]) for player in players]
        for socket in sockets:
            socket.do("queue")
        return visit(links["url"], player=players[0], prepare=with_clock), sockets

    return gather


@pytest.mark.long
def test_the_switch_to_a_party_waits_for_the_result_and_keeps_the_stacks(server, crowd):
    rules = {"starting_chips": 2000, "max_bet": 900, "blackjack_pays": "6:5", "decks": 2}
    ann, (host, *_) = crowd(8, rules=rules)
    server.stack("ST HT S9 H7")
    host.between("bet", amount=100)
    host.ready()
    host.between("deal")
    offer = ann.page.locator("#party-offer")
    expect(offer).to_contain_text("8 want to play.")
    expect(ann.button("Stand")).to_be_enabled()
    assert ann.layout_faults() == []
    ann.press("Switch to a party", "Cancel", "Switch to a party")
    expect(offer).to_contain_text("once the round is over")
    ann.page.reload()
    expect(offer).to_contain_text("once the round is over")

    ann.stop_time()
    host.move("stand")
    for _ in range(100):
        if ann.prompt.inner_text() == "You win 100.":
            break
        ann.page.clock.run_for(200)
    ann.page.clock.run_for(2500)
    expect(ann.prompt).to_have_text("You win 100.")
    ann.expect_moves()
    assert ann.commands() == []
    ann.page.clock.resume()
    expect(offer).to_be_hidden()
    table = host.sync()
    assert (table["preset"], len(table["seats"])) == ("party", 8)
    assert (host.seat["chips"], host.seat["gain"]) == (2100, 100)
    assert table["rules"].items() >= {"max_bet": 900, "blackjack_pays": "6:5"}.items()
    assert table["rules"]["max_hands"] == 2
    assert table["wait_for_host"]
    assert table["evening"]["started"]

    ann.press("Menu", "The game", "Change the game")
    ann.field("A table of friends").check()
    expect(ann.sheet.locator("[name=starting_chips]")).to_have_value("2000")
    ann.press("Change the game")
    expect(ann.sheet).to_contain_text("Vegas blackjack has 7 seats, and 8 are taken here.")


@pytest.mark.long
def test_the_host_puts_the_offer_away_and_sends_someone_to_the_queue(server, crowd):
    ann, (host, *_, last) = crowd(8)
    key = ann.page.url.rpartition("/")[2]
    ann.press("Not now")
    expect(ann.page.locator("#party-offer")).to_be_hidden()
    server.player("Late").join(key).do("queue")
    expect(ann.page.locator("#party-offer")).to_contain_text("9 want to play.")
    ann.press("Menu", "People and bots", "Guest 03", "Send to the queue")
    expect(ann.seat(3)).to_contain_text("Guest 07")
    assert [player["name"] for player in host.sync()["queue"]] == ["Late", "Guest 03"]
    assert last.sync()["preset"] == "vegas"


@pytest.mark.long
def test_thirty_people_are_managed_from_a_phone(crowd):
    ann, sockets = crowd(30, preset="party")
    ann.press("Menu", "People and bots", "Guest 29")
    expect(ann.button("Send to the queue")).to_be_disabled()
    expect(ann.button("Send to the queue")).to_contain_text("Nobody is waiting")
    ann.press("Close")

    ann.page.locator("#open-company").click()
    standings = ann.page.locator("#standings")
    standings.get_by_text("Guest 29").scroll_into_view_if_needed()
    expect(standings.get_by_text("Ann", exact=True)).to_be_in_viewport()

    for socket in sockets[1:]:
        socket.do("leave")
    ann.press("Menu", "People and bots", "Bots", "Fill the table")
    sockets[0].wait_for(lambda: sum(bool(s["bot"]) for s in sockets[0].table["seats"]) == 29)
    ann.press("Menu", "People and bots", "Bots", "Remove all bots")
    expect(standings.locator(".who")).to_have_count(1)


def test_a_party_is_hosted_from_the_lobby_and_listed_there(server, visit):
    ann = visit(server.url, player=server.player("Ann"))
    ann.host_with_options()
    expect(ann.field("A table of friends")).to_be_checked()
    expect(ann.field("Turn clock")).to_have_value("30")
    ann.field("A party").check()
    expect(ann.field("Round clock")).to_have_value("20")
    ann.press("Open the table")
    expect(ann.page.locator("#game")).to_contain_text("Party blackjack")

    lobby = visit(server.url, beside=ann)
    listing = lobby.page.locator("#my-tables .listing")
    expect(listing).to_contain_text("all at once")
    expect(listing).to_contain_text("1 of 200 seats")
    assert lobby.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_lobby_says_that_a_full_table_has_a_queue(server, visit, crowd):
    ann, _ = crowd(7)
    lobby = visit(server.url, beside=ann)
    expect(lobby.page.locator("#my-tables")).to_contain_text("Full: you can queue")
