"""Sounds, banners, the buzz and the wake lock."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import place_bets, seat_party, stack_party
from tests.browser.support.sources import import_source
from tests.browser.support.visitor import DESKTOP, PHONE, with_clock
from tests.support.made_up_languages import TRANSLATIONS

RENDER_SOUNDS = """async ({ SOUNDS }) => {
  const RATE = 44100;
  const render = async (...names) => {
    const context = new OfflineAudioContext(1, 5 * RATE, RATE);
    for (const name of names) SOUNDS[name]({ out: context.destination, at: 0 });
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const peak = levels.reduce((a, b) => Math.max(a, b));
    return { peak, seconds: levels.findLastIndex((level) => level > 0.001) / RATE };
  };
  const rendered = { together: await render("cards", "payout", "long_21", "turn") };
  for (const name in SOUNDS) rendered[name] = await render(name);
  return rendered;
}"""
# A headless browser has neither a motor nor a screen to keep awake.
AS_A_PHONE = """
window.buzzes = 0;
navigator.vibrate = () => ++buzzes;
window.noises = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) { noises++; start.call(this, when); };
window.locks = new Set();
navigator.wakeLock.request = async () => {
  const lock = { release: () => locks.delete(lock) };
  locks.add(lock);
  return lock;
};
window.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) locks.clear();
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
ONLY_IN_A_GESTURE = """
window.requests = 0;
const grant = navigator.wakeLock.request;
navigator.wakeLock.request = () =>
  ++requests && window.event?.isTrusted ? grant() : Promise.reject(new Error("Not allowed"));
"""
COVERED_BY_THE_BANNER = """() => {
  const a = document.querySelector(".banner").getBoundingClientRect();
  return [...document.querySelectorAll(".card, .total, .plate, button, a")].filter((part) => {
    const b = part.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map((part) => part.outerHTML);
}"""
CUT_LINES = """({ children }) => [...children].filter((line) => line.scrollWidth > line.clientWidth)
  .map((line) => line.textContent)"""


def as_a_phone(page):
    with_axe(page)
    with_clock(page)
    page.add_init_script(AS_A_PHONE)


def run_until(visitor, locator):
    """With the page's clock stopped, so that what has come stays."""
    for _ in range(200):
        if locator.count():
            return
        visitor.page.clock.run_for(100)
    raise AssertionError(f"{locator} never came")


def test_every_sound_is_audible_short_and_far_from_clipping(server, visit):
    sounds = import_source(visit(server.url).page, "moments/sounds.js").evaluate(RENDER_SOUNDS)
    assert sounds.pop("together")["peak"] < 0.9
    assert {"card", "bet", "bust", "blackjack", "finale"} < sounds.keys()
    for name, sound in sounds.items():
        assert 0.04 < sound["peak"] < 0.5, name
        assert 0.05 < sound["seconds"] < {"finale": 4, "card": 0.15}.get(name, 1.7), name


@pytest.mark.parametrize("preset", ["vegas", "party"])
def test_a_long_21_and_the_dealers_bust_are_marked_clear_of_cards_and_buttons(
    server, visit, preset
):
    host = server.player("Ann")
    links = host.host(preset=preset)
    if preset == "party":
        stack_party(server, ["S2 S3 S4 S5 S7"], "H6 HK HQ")
    else:
        server.stack("S2 H6 S3 HK S4 S5 S7 HQ")
    seat = host.sit(links["key"])
    place_bets([seat])
    seat.move("hit")
    seat.move("hit")
    ann = visit(links["url"], player=host, prepare=as_a_phone)
    watcher = visit(links["watch_url"], screen=DESKTOP, prepare=as_a_phone)
    ann.expect_cards(0, "S2 S3 S4 S5")
    watcher.expect_cards(0, "S2 S3 S4 S5")
    for visitor in (ann, watcher):
        visitor.stop_time()
    seat.move("hit")

    for visitor, name in ((ann, "You"), (watcher, "\u2068Ann\u2069")):
        banner = visitor.page.locator(".banner")
        visitor.expect_cards(0, "S2 S3 S4 S5 S7")
        run_until(visitor, banner)
        expect(banner.locator("> *")).to_have_text(["Five-card 21!", name])
        visitor.expect_cards("dealer", "H6 ??")
        assert visitor.page.evaluate(COVERED_BY_THE_BANNER) == []
        assert visitor.layout_faults() == []
        assert visitor.page.evaluate("document.getAnimations().length") == 0
        run_until(visitor, banner.filter(has_text="Dealer busts!"))
        visitor.expect_cards("dealer", "H6 HK HQ")
    ann.page.clock.resume()
    audit(ann)


def test_a_wake_lock_that_was_refused_at_load_is_asked_for_again_at_a_tap(server, visit):
    def as_safari(page):
        page.add_init_script(AS_A_PHONE + ONLY_IN_A_GESTURE)

    links, _ = seat_party(server, 1)
    page = visit(f"{server.url}/tv/{links['key']}", prepare=as_safari).page
    expect(page.locator("#arrivals li")).to_have_count(1)
    assert page.evaluate("[requests, locks.size]") == [1, 0]
    for _ in range(2):
        page.mouse.click(5, 5)
        assert page.evaluate("[requests, locks.size]") == [2, 1]


@pytest.mark.long
def test_a_seated_phone_stays_awake_buzzes_and_saves_up_nothing_while_hidden(server, visit):
    links, [bo] = seat_party(server, 1)
    ann = visit(links["url"], prepare=as_a_phone)
    expect(ann.link).to_have_text("Connected")
    assert ann.page.evaluate("locks.size") == 0
    ann.sit_down("Cy")
    assert ann.page.evaluate("locks.size") == 1

    stack_party(server, ["SK SQ", "DK DQ"], "H6 HK HQ")
    ann.bet(10)
    place_bets([bo])
    ann.press("Stand")
    expect(ann.prompt).to_have_text("Waiting for others")
    assert ann.page.evaluate("buzzes") == 1
    heard = ann.page.evaluate("noises")
    assert heard > 0

    ann.page.evaluate("setHidden(true)")
    ann.record(ann.page.locator("#heading"))
    bo.move("stand")
    expect(ann.prompt).to_have_text("You win 10.")
    ann.page.evaluate("setHidden(false)")
    ann.page.clock.run_for(3000)
    assert not any("Dealer busts!" in text for text in ann.recorded())
    assert ann.page.evaluate("noises") == heard
    assert ann.page.evaluate("locks.size") == 1

    ann.press("Menu", "Leave my seat")
    expect(ann.my_seat).to_have_count(0)
    assert ann.page.evaluate("locks.size") == 0


@pytest.mark.long
@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_a_long_banner_is_whole(server, visit, language, screen):
    player = server.player("Ann")
    links = player.host(preset="vegas")
    seat = player.sit(links["key"])
    ann = visit(links["url"], player=player, language=language, screen=screen, prepare=with_clock)
    expect(ann.page.locator("#mark .mark")).to_be_attached()
    ann.stop_time()
    server.stack("S2 HT S3 H6  S4 S5 S7  HK")
    seat.between("bet", amount=10)
    seat.ready()
    for _ in range(3):
        seat.move("hit")
    banner = ann.page.locator(".banner")
    for title in "Five-card 21!", "Dealer busts!":
        run_until(ann, banner.locator("b", has_text=ann.said(title)))
        assert banner.evaluate(CUT_LINES) == []
