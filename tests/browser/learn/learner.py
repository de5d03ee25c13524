"""Someone at the trainer, who reads the cards and looks their move up in the server's chart."""

from playwright.sync_api import Locator, expect

from tests.browser.support.visitor import Visitor

MOVES = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
# A right verdict's moment, and then the moment in which the next question takes no press.
BOTH_PAUSES_MS = 1000
_SEEN = """() => ({
  hands: [...document.querySelectorAll("#felt .fan")].map((fan) =>
    [...fan.children].flatMap(({ dataset }) => dataset.card || [])),
  moves: [...document.querySelectorAll("#moves [data-do]:not(.unavailable)")]
    .map(({ dataset }) => dataset.do),
})"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Learner:
    """All that waits needs the page's clock: see `with_clock`."""

    def __init__(self, visitor: Visitor, server) -> None:
        self.visitor, self.page, self._server = visitor, visitor.page, server
        self.home, self.felt, self.verdict, self.left = map(
            self.page.locator, ["#home", "#felt", "#verdict", "#left"]
        )
        self.play_by("vegas")

    def play_by(self, preset: str, **rules) -> None:
        asked = {"preset": preset, "rules": rules}
        chart = self._server.http.post("/api/strategy", json=asked).json()["chart"]
        self._chart = {
            (row["kind"], row["label"], column): cell
            for row in chart["rows"]
            for column, cell in zip(chart["columns"], row["cells"], strict=True)
        }

    def wait(self, ms: int = BOTH_PAUSES_MS) -> None:
        self.page.clock.run_for(ms)

    def press(self, *names: str) -> None:
        for name in names:
            self.visitor.press(name)
            self.wait()

    def start(self, selector: str = "#today") -> None:
        """Goes past a lesson, to the first question."""
        self.page.locator(selector).click()
        self.wait()
        self.read_any_lesson()

    def read_any_lesson(self) -> None:
        if self.felt.locator(".lesson").count():
            self.press("Got it")

    def button(self, move: str) -> Locator:
        return self.page.locator(f'#moves [data-do="{move}"]')

    def cards(self) -> list[list[str]]:
        """The dealer's, and mine."""
        return self.page.evaluate(_SEEN)["hands"]

    def right_and_wrong(self) -> tuple[str, str]:
        """The chart's move for the hand on the felt, and another that is allowed."""
        seen = self.page.evaluate(_SEEN)
        (upcard,), hand = ([_rank(card) for card in cards] for cards in seen["hands"])
        if "decline" in seen["moves"]:
            return "decline", "insure"
        row = ("pair", hand[0]) if "split" in seen["moves"] else _total(hand)
        listed = (MOVES[letter] for letter in self._chart[*row, upcard].lower())
        right = next(move for move in listed if move in seen["moves"])
        return right, next(move for move in seen["moves"] if move != right)

    def answer(self, rightly: bool = True) -> None:
        right, wrong = self.right_and_wrong()
        self.button(right if rightly else wrong).click()
        expect(self.verdict).to_have_class("right" if rightly else "wrong")
        self.wait()

    def set_hidden(self, hidden: bool) -> None:
        self.page.evaluate(_SET_HIDDEN, hidden)


def _rank(card):
    return "T" if card[1] in "JQK" else card[1]


def _total(hand):
    hard = sum({"A": 1, "T": 10}.get(rank) or int(rank) for rank in hand)
    return ("soft", str(hard + 10)) if "A" in hand and hard <= 11 else ("hard", str(hard))
