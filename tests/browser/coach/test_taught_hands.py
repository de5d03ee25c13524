"""While the table waits for its host, a newcomer learns the game on their own phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import PHONE, SMALL_LANDSCAPE, with_clock
from tests.support.made_up_languages import LONG

OFFER = "New to blackjack? Learn it in a minute"
HANDS = """(sheet) => [...sheet.querySelectorAll(".hand")].map((hand) => [
  [...hand.querySelectorAll(".card")].map((card) => card.dataset.card || "??").join(" "),
  hand.querySelector(".total").innerText.match(/\\d+$/)[0],
  hand.dataset.outcome,
].join(" ").trim())"""
FIRST_HAND = "Next", "Next", "Hit", "Stand", "Next", "One more hand"


@pytest.fixture
def waiting(server):
    host = server.player("Zed")
    links = host.host(preset="party", wait_for_host=True)
    return host.sit(links["key"]), links["url"]


@pytest.mark.long
def test_two_hands_teach_the_game_and_are_fetched_only_at_the_press(waiting, visit):
    fetched = []

    def prepare(page):
        with_axe(page)
        page.on("request", lambda request: fetched.append(request.url.rsplit("/")[-1]))

    ann = visit(waiting[1], prepare=prepare).sit_down("Ann")
    expect(ann.button(OFFER)).to_be_in_viewport(ratio=1)
    assert "taught-hands.js" not in fetched
    for press, line, dealer, mine in [
        (OFFER, "closer to 21 than the dealer, without going over", "S9 ?? 9", "HK C3 13"),
        ("Next", "J, Q and K each count 10", "S9 ?? 9", "HK C3 13"),
        ("Next", "Press Hit to take another card", "S9 ?? 9", "HK C3 13"),
        ("Hit", "Press Stand to stop", "S9 ?? 9", "HK C3 D7 20"),
        ("Stand", "until reaching 17", "S9 H6 15", "HK C3 D7 20"),
        ("Next", "you win", "S9 H6 C4 19", "HK C3 D7 20 win"),
        ("One more hand", "counts 1 or 11", "D6 ?? 6", "SA H5 16"),
        ("Hit", "your ace counts 1 now", "D6 ?? 6", "SA H5 CQ 16"),
        ("Hit", "over 21 is a bust", "D6 ?? 6", "SA H5 CQ D9 25 bust"),
        ("Next", "You bet play chips", "D6 ?? 6", "SA H5 CQ D9 25 bust"),
    ]:
        ann.press(press)
        expect(ann.sheet.get_by_role("status")).to_contain_text(line)
        assert ann.sheet.evaluate(HANDS) == [dealer, mine]
    audit(ann)
    ann.press("Got it", OFFER)
    expect(ann.sheet).to_contain_text("closer to 21")
    assert "taught-hands.js" in fetched
    assert ann.commands() == ["sit"]


@pytest.mark.long
@pytest.mark.parametrize("screen", [PHONE, SMALL_LANDSCAPE])
def test_after_a_reload_it_fits_a_small_screen_and_standing_shows_a_bust_too(
    waiting, visit, screen
):
    ann = visit(waiting[1], screen=screen, language=LONG).sit_down("Ann")
    ann.press(OFFER, "Next")
    ann.page.reload()
    for press in OFFER, *FIRST_HAND, "Stand", "Next":
        ann.press(press)
        assert ann.sheet.evaluate("(sheet) => sheet.scrollHeight <= sheet.clientHeight"), press
    expect(ann.sheet.locator(".hand").first).to_have_attribute("data-outcome", "bust")
    expect(ann.sheet.locator(".hand").last).to_have_attribute("data-outcome", "win")


def test_the_start_ends_the_lesson_and_a_late_tap_bets_nothing(waiting, visit):
    host, url = waiting
    ann = visit(url, prepare=with_clock).sit_down("Ann")
    bet = ann.page.locator('[data-do="ready"]')
    ann.press(OFFER)
    expect(ann.button("Next")).to_be_visible()
    ann.stop_time()
    host.do("start")
    expect(ann.sheet).to_have_count(0)
    expect(ann.button(OFFER)).to_have_count(0)
    expect(ann.page.locator("#notices")).to_contain_text("The host started the evening.")

    ann.page.clock.run_for(1000)
    expect(bet).to_be_enabled()
    box = bet.bounding_box()
    ann.page.mouse.click(box["x"] + 5, box["y"] + box["height"] / 2)
    assert ann.commands() == ["sit"]
    ann.page.clock.run_for(500)
    bet.click()
    host.wait_for(lambda: host.table["seats"][1]["ready"])
