"""A knock-out and a crowd in each language, on the TV and on phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.coach.test_taught_hands import FIRST_HAND, OFFER
from tests.browser.languages.test_walks import read_and_press
from tests.browser.support.crowd import deal_stage_round, pat_hands, seat_crowd, seat_knockout
from tests.browser.support.languages import in_each_language
from tests.browser.support.visitor import DESKTOP, with_clock
from tests.browser.tv.test_crowd import deal, mixed, patient_server, play  # noqa: F401
from tests.browser.tv.test_fit import open_tv
from tests.browser.tv.test_knockout import settle, skip_to
from tests.browser.tv.test_tv import at_home, check_layout
from tests.support.made_up_languages import TRANSLATIONS


def looker(tv, phone):
    def look(on_tv, on_phone):
        expect(tv.page.locator(on_tv).first).to_be_visible(timeout=15_000)
        check_layout(tv)
        expect(phone.page.locator(on_phone).first).to_be_visible(timeout=15_000)
        assert phone.text_faults() == [], on_phone

    return look


@in_each_language("en")
def test_a_knock_out_from_the_lesson_through_a_cut_to_the_picture(server, visit, language):
    links, seats = seat_knockout(server, 6, teams=["Reds", "Blues"])
    address = f"{at_home(server)}/tv/{links['key']}"
    tv = visit(address, screen=DESKTOP, prepare=with_clock, language=language)
    chidi = visit(links["url"], player=seats[2].player, prepare=with_clock, language=language)
    screens, look = (tv, chidi), looker(tv, chidi)
    look(".code", "dialog")
    chidi.sheet.get_by_role("button", name="Reds").click()
    look("#rules", "#briefing")
    read_and_press(chidi, OFFER, *FIRST_HAND, "Stand", "Next", "Got it")

    seats[0].do("start")
    settle(server, seats, [20, 20, 20, 18, 18, 18], [500, 400, 100, 100, 200, 300])
    settle(server, seats, [19] * 6, [200] * 6)
    seats[3].between("bet", amount=777)
    seats[3].ready()
    look(".wager.sealed", '[data-do="all"]')
    hands, bets = pat_hands([20, 20, 17, 19, 12, 12]), [250, 250, 250, 777, 250, 250]
    deal_stage_round(server, seats, hands, bets, dealer="D6 S4 H3 C5", deciding=[2])
    look("#dealer .card", '[data-do="stand"]')
    expect(chidi.page.locator("#outlook")).to_be_attached()
    for screen in screens:
        screen.stop_time()
    seats[2].move("stand")
    look("#outlook", "#outlook")
    skip_to(".came b", *screens)
    look(".came b", ".outcome")
    skip_to("#cut", *screens)
    look("#cut", "#cut")

    for screen in screens:
        screen.page.clock.fast_forward(10_000)
        screen.page.clock.resume()
    settle(server, seats, [19] * 6, [200] * 6, rounds=2)
    settle(server, seats, [18, 20, 20, 20, 18, 18], [250, 300, 1000, 250, 250, 250])
    for screen in screens:
        screen.page.clock.fast_forward(60_000)
    look(".winning-team", ".podium")
    read_and_press(chidi, "Share", "Close")
    tv.page.keyboard.press("ArrowDown")
    expect(tv.page.locator("#picker")).to_be_visible()
    assert tv.text_faults() == []
    tv.page.keyboard.press("Escape")
    seats[0].do("replace_links")
    expect(tv.page.locator("#message h2")).to_have_text(tv.said("This link was replaced"))
    check_layout(tv)


@pytest.mark.long
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_crowd_from_the_arrivals_to_the_podium(patient_server, visit, language):  # noqa: F811
    links, seats = seat_crowd(patient_server, 35, rounds=1, wait_for_host=True)
    tv = open_tv(patient_server, visit, links, language)
    bo = visit(f"{patient_server.url}/t/{links['key']}", player=seats[1].player, language=language)
    look = looker(tv, bo)
    look("#arrivals .name", "#progress b")
    seats[0].do("start")
    deal(patient_server, seats, mixed(35))
    look("#faces .thinking", '[data-do="stand"]')
    play(seats[2:])
    look("#stage.last-call", "#last-call")
    play(seats[:2])
    expect(tv.page.locator("#sum b")).to_have_count(4, timeout=15_000)
    tv.stop_time()
    look("#sum .up", ".podium")
    tv.page.clock.fast_forward(10_000)
    look(".place-1", ".placings")
