"""A round, the layout and every sheet, in the two engines that the other tests do not use."""

from contextlib import suppress
from pathlib import Path

import pytest
from selenium.common import WebDriverException

from tests.browser.support.crowd import deal_crowded_table
from tests.browser.support.webdriver import running_firefox, running_webkit
from tests.support.waiting import until
from upcard.web.identity import COOKIE

# Neither engine makes a window as narrow as a phone.
NARROW = 500, 560
LAYOUT_FAULTS = (Path(__file__).parent / "support/layout_faults.js").read_text()
SHEET_TOUR = (Path(__file__).parent / "support/sheet_tour.js").read_text()
INKS = """return Object.fromEntries([...document.querySelectorAll("#felt .card:has(.rank)")].map(
  (card) => [card.dataset.card, getComputedStyle(card.querySelector(".rank")).stroke]
))"""


@pytest.fixture(
    scope="module",
    params=[running_webkit, pytest.param(running_firefox, marks=pytest.mark.long)],
    ids=["webkit", "firefox"],
)
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        running.set_window_size(*NARROW)
        bars = running.execute_script("return outerHeight - innerHeight")
        running.set_window_size(NARROW[0], NARROW[1] + bars)
        yield running


@pytest.fixture
def open_as(browser, server):
    def open_as(player, url):
        browser.get(f"{server.url}/healthz")
        browser.add_cookie({"name": COOKIE, "value": player.token})
        browser.get(url)

    yield open_as
    browser.get("about:blank")


def shows(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].some((e) => e.checkVisibility())"
    return browser.execute_script(script, selector)


def press_until(browser, selector, done):
    """The page ignores a press that comes before a person could have read the button."""

    def press():
        with suppress(WebDriverException):
            browser.find_element("css selector", selector).click()

    until(lambda: done() or press(), f"{selector} to take effect")


def layout_faults(browser):
    """Once the cards have landed."""
    at_rest = f"""const moving = document.getAnimations().some((each) =>
      each.playState === "running" && each.effect.getTiming().iterations < Infinity);
    return !moving && {{ faults: (\n{LAYOUT_FAULTS})() }}"""
    return until(lambda: browser.execute_script(at_rest), "the page to rest")["faults"]


def is_red(colour):
    red, green, blue = map(int, colour.removeprefix("rgb(").removesuffix(")").split(","))
    return red > 2 * max(green, blue)


def faults_by_sheet(browser, openers):
    """Of every sheet that these buttons lead to, directly or through other sheets."""
    browser.execute_script(f"window.tour = (\n{SHEET_TOUR})()")
    ways = [[index] for index, _ in enumerate(browser.find_elements("css selector", openers))]
    faults, pressed = {}, set()
    while ways:
        way = ways.pop(0)
        sheet = browser.execute_script("return tour.follow(...arguments)", openers, way)
        if sheet and sheet["title"] not in faults:
            faults[sheet["title"]] = browser.execute_script("return tour.faults()")
            labels = sheet["buttons"]
            ways += [[*way, index] for index, label in enumerate(labels) if label not in pressed]
            pressed.update(labels)
    return faults


def test_a_round_and_then_every_sheet_of_the_table(browser, server, open_as):
    ann, bo = server.player("Ann"), server.player("Bo")
    links = ann.host(preset="vegas", private=True, turn_seconds=120)
    # With a code already, "Get a recovery code" leads to the same sheet each time.
    ann.post("/api/me/recovery")
    server.stack("ST D9 H6 DK C9 CT  S9")
    open_as(ann, links["url"])
    press_until(browser, "#join button", lambda: shows(browser, ".seat.mine"))
    other = bo.sit(links["key"])
    other.between("bet", amount=25)
    other.ready()
    press_until(browser, "[data-do=ready]", lambda: other.sync()["turn"])

    until(lambda: len(browser.execute_script(INKS)) == 5, "the deal")
    until(lambda: shows(browser, "[data-do=stand]"), "my turn")
    assert layout_faults(browser) == []
    red = {card: is_red(ink) for card, ink in browser.execute_script(INKS).items()}
    assert red == {"ST": False, "DK": True, "D9": True, "C9": False, "H6": True}

    press_until(browser, "[data-do=stand]", lambda: other.sync()["turn"]["seat"] == 1)
    other.move("stand")
    until(lambda: shows(browser, ".seat.mine .outcome"), "the result")
    assert "win" in browser.find_element("css selector", ".seat.mine .outcome").text.lower()
    assert layout_faults(browser) == []

    faults = faults_by_sheet(browser, "body > header button")
    assert len(faults) >= 10, list(faults)
    assert faults == {title: [] for title in faults}


def test_every_sheet_of_the_lobby(browser, server, open_as):
    ann = server.player("Ann")
    ann.post("/api/me/recovery")
    open_as(ann, server.url)
    until(lambda: shows(browser, "#profile"), "the player's name")
    faults = faults_by_sheet(browser, "body > header button, #host")
    assert len(faults) >= 4, list(faults)
    assert faults == {title: [] for title in faults}


@pytest.mark.long
def test_the_fullest_table_stays_readable(browser, server, open_as):
    links, seats, *_ = deal_crowded_table(server)
    open_as(seats[-1].player, links["url"])
    until(lambda: shows(browser, ".seat.mine .card"), "the cards")
    assert layout_faults(browser) == []


@pytest.mark.long
def test_the_trainer_asks_a_hand_and_marks_it_on_the_chart(browser, server, open_as):
    open_as(server.player("Ann"), f"{server.url}/learn")
    press_until(browser, "#today", lambda: shows(browser, ".lesson"))
    press_until(browser, "#moves .primary", lambda: shows(browser, "#felt .card"))
    assert layout_faults(browser) == []
    # The first step has low hands and high ones, so this is soon a mistake.
    press_until(browser, '[data-do="hit"]', lambda: shows(browser, "#verdict.wrong"))
    assert layout_faults(browser) == []
    browser.back()
    press_until(browser, "#my-chart", lambda: shows(browser, "td.cell-missed"))
