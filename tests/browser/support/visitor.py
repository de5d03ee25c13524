"""One person in one browser tab, who acts through what the page shows."""

import json
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import BrowserContext, Error, Locator, Page, expect

from tests.support.clients.player import Player
from tests.support.made_up_languages import MADE_UP, english_words, said
from tests.support.waiting import until
from upcard.web.identity import COOKIE

PHONE = {"width": 360, "height": 560}
LANDSCAPE = {"width": 640, "height": 360}
SMALL_LANDSCAPE = {"width": 560, "height": 320}
DESKTOP = {"width": 1280, "height": 720}
TELEVISION = {"width": 1920, "height": 1080}

BLOCK_COOKIES = "Object.defineProperty(document, 'cookie', { get: () => '', set() {} })"

_CARDS = """(cards) => cards.map((card) => card.dataset.card || "??").join(" ")"""
_RECORD = """(part) => {
  window.recorded = [];
  new MutationObserver(() => recorded.push(part.innerText))
    .observe(part, { subtree: true, childList: true });
}"""


_UNTRANSLATED, _LAYOUT_FAULTS, _TEXT_FAULTS = (
    Path(__file__).with_name(f"{name}.js").read_text()
    for name in ("untranslated", "layout_faults", "text_faults")
)


class Visitor:
    def __init__(self, context: BrowserContext, language: str = "en") -> None:
        self.context = context
        self.language = language
        self.page = context.new_page()
        if language in MADE_UP:
            self.page.add_init_script(f"(\n{_UNTRANSLATED})({json.dumps(english_words())})")
        self.errors: list[str] = []
        self._sent: list[str] = []
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note_sent))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def _note_sent(self, text: str) -> None:
        self._sent.append(json.loads(text)["do"])

    def commands(self) -> list[str]:
        """The verbs that the page has sent so far, but for its questions."""
        # Its own round trip, so that every earlier event has been reported.
        self.page.evaluate("new Promise((done) => fetch('../healthz').then(() => done()))")
        return [verb for verb in self._sent if verb not in ("ping", "count", "hint", "review")]

    def said(self, english: str) -> str | re.Pattern:
        """That text in the visitor's language, for an assertion."""
        return said(english, self.language)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=self.said(name), exact=True)

    def press(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(self.said(label)).filter(visible=True)

    def become(self, player: Player) -> None:
        """Takes the cookie of a player who was made through the API."""
        cookie = {"name": COOKIE, "value": player.token, "url": player.server.url}
        self.context.add_cookies([cookie])

    def host_with_options(self) -> None:
        """Opens the lobby's form for hosting, and unfolds it."""
        self.press("Host a table")
        self.sheet.get_by_text(self.said("More options")).click()

    def sit_down(self, name: str | None = None) -> "Visitor":
        if name:
            self.field("Your name").fill(name)
        # In some languages an empty seat's button says the same.
        self.button("Sit down").and_(self.page.locator("#join *")).click()
        expect(self.my_seat).to_be_visible()
        return self

    def seat(self, number: int) -> Locator:
        return self.page.locator(f'[data-seat="{number}"]')

    @property
    def my_seat(self) -> Locator:
        return self.page.locator(".seat.mine")

    @property
    def prompt(self) -> Locator:
        return self.page.locator("#prompt")

    @property
    def detail(self) -> Locator:
        return self.page.locator("#detail")

    @property
    def notice(self) -> Locator:
        return self.page.locator("#notices")

    @property
    def link(self) -> Locator:
        return self.page.locator("#link")

    @property
    def sheet(self) -> Locator:
        return self.page.get_by_role("dialog")

    def expect_moves(self, *names: str) -> None:
        """Exactly these buttons are on offer."""
        offered = self.page.locator("#moves > button:visible:not(.unavailable) > span")
        expect(offered).to_have_text([self.said(name) for name in names])

    def bet(self, chips: int) -> None:
        self.field("Your bet").fill(str(chips))
        self.page.locator('[data-do="ready"]').click()

    def middle_of(self, name: str) -> tuple[float, float]:
        """Of a button, once it can be pressed. A finger goes there whatever is there by then."""
        expect(self.button(name)).to_be_enabled()
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def expect_cards(self, seat: int | str, codes: str) -> None:
        """A seat's cards, or the "dealer"'s. A face-down card is `??`."""
        place = "#dealer" if seat == "dealer" else f'[data-seat="{seat}"]'
        cards = self.page.locator(f"{place} .card")
        until(lambda: cards.evaluate_all(_CARDS) == codes, f"{codes} at {seat}")

    def controls(self) -> list[str]:
        """All that can be seen and pressed or typed in, the header included."""
        shown = self.page.locator("button, a[href], input, select, summary").filter(visible=True)
        return shown.evaluate_all("(all) => all.map((one) => one.ariaLabel ?? one.textContent)")

    def layout_faults(self) -> list[str]:
        """Of the table's page, or the trainer's."""
        return self.page.evaluate(_LAYOUT_FAULTS) + self.text_faults()

    def text_faults(self) -> list[str]:
        """Of any page, or of its open sheet. A made-up language has words of any length."""
        return [] if self.language in MADE_UP else self.page.evaluate(_TEXT_FAULTS)

    def record(self, part: Locator) -> None:
        """Notes every text that a part of the page shows from now on, however briefly."""
        part.evaluate(_RECORD)

    def recorded(self) -> list[str]:
        return self.page.evaluate("recorded")

    def stop_time(self) -> None:
        """From here on the page's timers fire only in `page.clock.run_for`. Needs `with_clock`."""
        for lead in (0.2, 0.5, 1, 3, 10):
            # The clock runs on meanwhile, and refuses to pause at a time that has passed.
            with suppress(Error):
                return self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + lead)
        raise AssertionError("the page's clock would not stop")


def as_a_regular(page: Page) -> None:
    """Someone who has played enough to be offered "Keep dealing me in"."""
    page.add_init_script("localStorage['upcard.regular'] = 'true'")


def with_clock(page: Page) -> None:
    """Puts the page's timers in the test's hands, so that the machine's speed is no matter."""
    page.clock.install()
