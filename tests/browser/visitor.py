"""One person in one browser tab, who acts through what the page shows."""

from playwright.sync_api import BrowserContext, Locator, expect

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 720}
TELEVISION = {"width": 1920, "height": 1080}

_SHOWS_CARDS = """([selector, codes]) =>
  [...document.querySelectorAll(selector)]
    .map((card) => card.dataset.card || "??").join(" ") === codes
"""


class Visitor:
    def __init__(self, context: BrowserContext) -> None:
        self.context = context
        self.page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(label).filter(visible=True)

    def sit_down(self, name: str | None = None) -> "Visitor":
        if name:
            self.field("Your name").fill(name)
        self.press("Sit down")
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
    def link(self) -> Locator:
        return self.page.locator("#link")

    @property
    def sheet(self) -> Locator:
        return self.page.get_by_role("dialog")

    def expect_moves(self, *names: str) -> None:
        """Exactly these buttons are on offer."""
        expect(self.page.locator("#moves > button:visible > span")).to_have_text(list(names))

    def expect_cards(self, seat: int | str, codes: str) -> None:
        """A seat's cards, or the "dealer"'s. A face-down card is `??`."""
        place = "#dealer" if seat == "dealer" else f'[data-seat="{seat}"]'
        self.wait_until(_SHOWS_CARDS, [f"{place} .card", codes])

    def wait_until(self, condition: str, argument: object = None) -> None:
        self.page.wait_for_function(condition, arg=argument, polling=50)
