"""A stand-in's menu, and what pages that are open show after a rename or a ban."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import DESKTOP, with_clock
from tests.support.club import ADMIN, Operator
from tests.support.waiting import until


@pytest.mark.long
def test_a_stand_in_is_offered_only_what_keeps_the_game_going(start_server, visit):
    server = start_server(clocks={"HOST_AWAY_SECONDS": 0.05})
    ann = server.player("Ann")
    url = (links := ann.host(preset="vegas"))["url"]
    bo = visit(url).sit_down("Bo")
    expect(bo.notice).to_contain_text("you keep the game going")
    cy = server.player("Cy")
    socket = cy.sit(links["key"])
    bo.press("Menu")
    expect(bo.button("Last round")).to_be_visible()
    for owners in "The game", "The table", "People and bots":
        expect(bo.button(owners)).to_have_count(0)
    bo.press("People", "Cy")
    expect(bo.sheet.locator(".control")).to_have_text(["Mute", "Hand over", "Remove"])
    bo.press("Remove", "Remove")
    assert socket.ending() == ("removed", 4403)

    owner = visit(url, player=ann)
    owner.press("Menu", "People and bots", "Cy", "Let back in")
    expect(owner.sheet).to_be_hidden()
    cy.sit(links["key"])
    expect(bo.seat(1)).to_contain_text("Cy")


@pytest.mark.long
def test_a_rename_and_a_ban_reach_the_chat_and_the_season_on_open_pages(start_server, visit):
    server = start_server(*ADMIN)
    troll, bo = server.player("Rude"), server.player("Bo")
    links = bo.host(rounds=1)
    page = visit(links["url"], player=bo, screen=DESKTOP).page
    tv = visit(f"{server.url}/tv/{links['key']}", screen=DESKTOP, prepare=with_clock).page
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
    socket = troll.sit(links["key"])
    socket.do("chat", text="nasty words")
    # The season shows from the second evening.
    for evening in 1, 2:
        if evening == 2:
            bo.join(links["key"]).do("new_evening")
        server.stack("ST HT SK H8")
        socket.ready()
        socket.move("stand")
    socket.close()

    def season_on_the_tv():
        tv.clock.fast_forward(6000)
        return "Season points" in (shown := tv.locator("#standings").text_content()) and shown

    assert "Rude" in until(season_on_the_tv)
    expect(page.locator("#finale")).to_contain_text("The season")
    for verb, name in ("rename", "Guest"), ("ban", "Someone"):
        Operator(server).post(f"players/{troll.id}/{verb}", name="Guest")
        until(lambda name=name: name in (season_on_the_tv() or ""))
        expect(page.locator("#finale")).to_contain_text(name)
        expect(page.locator("body")).not_to_contain_text("Rude")
        expect(page.locator("#chat .said")).to_have_count(1 if verb == "rename" else 0)
    expect(page.locator("body")).not_to_contain_text("Guest")


@pytest.mark.long
def test_the_tv_of_a_closed_table_follows_a_rename(start_server, visit):
    server = start_server(*ADMIN)
    troll = server.player("Rude")
    key = troll.host(preset="showdown")["key"]
    socket = troll.sit(key)
    socket.do("ready", round=1)
    socket.send("close")
    tv = visit(f"{server.url}/tv/{key}", screen=DESKTOP, prepare=with_clock).page
    expect(tv.locator(".podium")).to_contain_text("Rude")
    Operator(server).post(f"players/{troll.id}/rename", name="Guest")
    tv.clock.fast_forward(30_000)
    expect(tv.locator(".podium")).to_contain_text("Guest")
