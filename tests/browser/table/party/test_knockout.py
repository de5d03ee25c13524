"""A knock-out on a phone: the rules, my race, sealed bets and the cut."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import deal_stage_round, pat_hands, seat_knockout, stack_party
from tests.browser.support.visitor import PHONE, SMALL_LANDSCAPE, as_a_regular
from tests.support.made_up_languages import LONG, TRANSLATIONS


def race(visitor):
    return visitor.page.locator("#race")


def cut(visitor):
    return visitor.page.locator("#cut b")


def play(server, seats, totals, bets):
    """Against the dealer's 19."""
    deal_stage_round(server, seats, pat_hands(totals), bets)


def test_a_phone_knows_its_race_and_bets_in_one_tap(server, visit):
    links, seats = seat_knockout(server, 6)
    dee = visit(
        links["url"],
        player=seats[3].player,
        prepare=lambda page: (as_a_regular(page), with_axe(page)),
    )
    expect(dee.page.locator("#briefing li")).to_have_count(3)
    expect(dee.page.locator("#briefing li").last).to_be_in_viewport(ratio=1)
    expect(dee.page.locator("#briefing")).to_contain_text("Every 3 rounds")
    seats[0].do("start")
    expect(dee.page.locator("#round")).to_have_text("Stage 1 of 2, round 1 of 3")
    expect(dee.page.locator("#briefing")).to_have_count(0)
    expect(race(dee)).to_have_text("As things stand, you go through")
    dee.expect_moves("All in: 1,000", "Another amount", "Smallest: 84", "Half: 500")

    play(server, seats, [20, 20, 20, 18, 18, 18], [500, 400, 100, 100, 200, 300])
    expect(race(dee)).to_have_text("You are 200 below the line")
    expect(dee.page.locator("#progress b")).to_have_text("4th of 6")
    expect(dee.page.locator(".face.through")).to_have_count(3)
    expect(dee.page.locator("#round")).to_have_text("Stage 1 of 2, round 2 of 3")
    seats[0].between("bet", amount=777)
    seats[0].ready()
    dee.press("Pass the line: 201")
    expect(dee.detail).to_have_text("Your secret bet is 201.")
    assert "777" not in dee.page.text_content("body")
    assert len(dee.controls()) <= 12
    expect(dee.button("Keep dealing me in")).to_have_count(0)
    assert dee.layout_faults() == []
    audit(dee)

    dee.page.reload()
    tab = visit(links["url"], beside=dee)
    for one in (dee, tab):
        expect(one.detail).to_have_text("Your secret bet is 201.")
        expect(one.page.locator("#moves .on")).to_have_text("Pass the line: 201")
    tab.press("Another amount")
    expect(tab.button("201 placed")).to_be_visible()
    tab.field("Your bet").fill("166")
    expect(tab.button("Bet 167 to 900")).to_be_disabled()
    tab.bet(650)
    expect(dee.detail).to_have_text("Your secret bet is 650.")
    assert len(tab.controls()) <= 12

    stack_party(server, pat_hands([20] * 6), "DK C9")
    seats[0].between("deal")
    expect(dee.my_seat.locator(".hand .bet")).to_contain_text("650")


@pytest.mark.long
def test_each_phone_is_told_what_a_cut_did_to_it_even_if_it_slept(server, visit):
    links, seats = seat_knockout(server, 12)
    seats[0].do("start")
    ann, gus = (visit(links["url"], player=seats[number].player) for number in (0, 6))
    for _ in range(3):
        play(server, seats, [20] * 6 + [18] * 6, [250] * 12)
    expect(cut(ann)).to_have_text("You are through!")
    expect(ann.page.locator("#cut p")).to_have_text("On to stage 2 of 3, with fresh chips.")
    expect(cut(gus)).to_have_text("You are out")
    gus.page.goto("about:blank")

    play(server, seats, [20, 18, 18, 18, 18, 18, 20, *[18] * 5], [300, *range(90, 101)])
    expect(race(ann)).to_have_text("You are 391 above the line")
    expect(cut(ann)).to_have_count(0)
    hugo = visit(links["url"], player=seats[7].player)
    expect(race(hugo)).to_have_text("Out, and 191 from coming back")
    expect(hugo.button("Come back: 192")).to_be_visible()
    for _ in range(2):
        play(server, seats, [19] * 12, [250] * 12)
    expect(cut(hugo)).to_have_text("Not in this stage")
    expect(race(hugo)).to_have_text("Out of the running: play for your place")

    gus.page.goto(links["url"])
    expect(cut(gus)).to_have_text("You are back in!")
    expect(gus.page.locator("#round")).to_have_text("The final, round 1 of 3")
    cut(gus).click()
    gus.page.reload()
    expect(race(gus)).to_have_text("All level: the most chips wins")
    expect(cut(gus)).to_have_count(0)


@pytest.mark.long
def test_whoever_is_broke_waits_for_the_next_stage_and_holds_nobody_up(server, visit):
    links, seats = seat_knockout(server, 6)
    seats[0].do("start")
    play(server, seats, [20, 18, 20, 20, 20, 20], [100, 1000, 100, 100, 100, 100])
    bo = visit(links["url"], player=seats[1].player)
    for seat in seats[2:]:
        seat.ready()
    expect(bo.page.locator("#progress > span")).to_have_text("Waiting for \u2068Ann\u2069")
    expect(bo.prompt).to_have_text("You are out of chips")
    expect(bo.detail).to_have_text("You get fresh chips at the next stage.")
    bo.expect_moves()


@pytest.mark.long
def test_a_last_round_called_early_is_confirmed_and_played_for_first_place(server, visit):
    links, seats = seat_knockout(server, 6)
    seats[0].do("start")
    play(server, seats, [20, 20, 20, 18, 18, 18], [500, 500, 100, 100, 200, 300])
    ann = visit(links["url"], player=seats[0].player)
    expect(race(ann)).to_have_text("You are 600 above the line")
    ann.press("Menu", "Last round")
    expect(ann.sheet).to_contain_text("with no further cut")
    ann.sheet.get_by_role("button", name="Last round").click()
    expect(race(ann)).to_have_text("You share the lead")
    play(server, seats, [18, 20, 20, 18, 18, 18], [200] * 6)
    expect(ann.page.locator(".podium")).to_be_visible()
    expect(race(ann)).to_be_hidden()


@pytest.mark.long
def test_a_casual_table_fetches_nothing_of_a_knock_out(server, visit):
    asked = []
    url = server.player("Host").host(preset="party")["url"]
    ann = visit(url, prepare=lambda page: page.on("request", lambda one: asked.append(one.url)))
    ann.sit_down("Ann").press("Menu")
    expect(ann.button("History")).to_be_visible()
    assert not [url for url in asked if url.endswith(("/knockout.js", "/knockout.css"))]


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", LONG, *TRANSLATIONS])
def test_it_fits_a_small_phone_with_thirty_players(server, visit, language):
    links, seats = seat_knockout(server, 30)
    ann = visit(links["url"], player=seats[0].player, language=language)
    expect(ann.page.locator("#briefing")).to_be_in_viewport(ratio=1)
    assert ann.layout_faults() == []
    ann.press("Start with 30 players")
    seats[0].wait_for(lambda: seats[0].table["evening"]["started"])
    play(server, seats, [18] * 10 + [20] * 20, range(100, 130))
    expect(ann.page.locator('[data-do="line"]')).to_be_enabled()
    for screen in (PHONE, SMALL_LANDSCAPE):
        ann.page.set_viewport_size(screen)
        assert ann.layout_faults() == [], screen
    ann.press("Menu", "Rules")
    expect(ann.sheet.get_by_role("heading", name=ann.said("The knock-out"))).to_be_visible()
