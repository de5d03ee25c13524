"""The counting drills, on a clock that moves only when the test says."""

from math import floor

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.languages import in_each_language
from tests.browser.support.visitor import PHONE, SMALL_LANDSCAPE
from tests.support.hi_lo import count_of
from tests.support.made_up_languages import MADE_UP

# Notes each view of a run as it comes, with its time.
WATCH = """window.views = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
    if (node.className === "run") {
      const cards = [...node.querySelectorAll(".card")].map((card) => card.dataset.card);
      views.push({ cards, at: performance.now() });
    }
}).observe(document, { subtree: true, childList: true });"""
LONGEST_RUN_MS = 25_000


def signed(count):
    return f"{count:+}".replace("-", "\N{MINUS SIGN}") if count else "0"


class Counter:
    """Someone at a counting drill."""

    def __init__(self, visit, server, drill, **options):
        def prepare(page):
            with_axe(page)
            page.add_init_script(WATCH)
            page.clock.install()

        self.visitor = visit(f"{server.url}/learn#{drill}", prepare=prepare, **options)
        self.page = self.visitor.page
        self.prompt, self.verdict, self.felt, self.spoken, self.field = map(
            self.page.locator, ["#prompt", "#verdict", "#felt", "#spoken", "#moves input"]
        )
        expect(self.visitor.button("Got it")).to_be_visible()
        self.stop_the_clock()

    def stop_the_clock(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 10)

    def wait(self, ms=600):
        self.page.clock.run_for(ms)

    def press(self, *names):
        for name in names:
            self.wait()
            self.visitor.press(name)

    def key(self, key):
        self.wait()
        self.page.keyboard.press(key)

    def views(self):
        return self.page.evaluate("views.splice(0)")

    def cards(self):
        return [card for view in self.views() for card in view["cards"]]

    def watch_a_run(self):
        self.press("Start")
        self.wait(LONGEST_RUN_MS)
        expect(self.field).to_be_focused()
        return self.views()

    def turn_all(self, ms_a_card):
        self.press("Turn the first card")
        for _ in range(44):
            self.wait(ms_a_card)
            self.page.keyboard.press("Space")
        return self.cards()

    def type(self, count):
        self.wait()
        self.page.keyboard.type(f"{count}\n")

    def days_pace(self):
        (day,) = self.page.evaluate(
            "JSON.parse(localStorage['upcard.progress']).record.days"
        ).values()
        return day["figures"].get("pace", [None, None])[1]

    def check_the_screen(self):
        self.wait()
        self.page.clock.resume()
        assert self.visitor.layout_faults() == []
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if self.visitor.language == "en":
            audit(self.visitor)
        self.stop_the_clock()


def cards_of(views):
    return [card for view in views for card in view["cards"]]


def test_a_right_count_quickens_the_cards_and_a_wrong_one_can_be_traced(server, visit):
    ann = Counter(visit, server, "count")
    expect(ann.felt).to_contain_text("Start from 0 at each shuffle")
    ann.press("Got it")
    expect(ann.prompt).to_have_text("Single cards, 45 a minute")
    views = ann.watch_a_run()
    assert views[3]["at"] - views[0]["at"] == pytest.approx(4000, abs=5)
    count = count_of(cards_of(views))
    for _ in range(abs(count)):
        ann.visitor.press("One more" if count > 0 else "One less")
    ann.press("Check")
    expect(ann.verdict).to_have_text(f"The count was {signed(count)}.")
    assert ann.days_pace() == 45

    ann.wait()
    expect(ann.prompt).to_have_text("Single cards, 63 a minute")
    cards = cards_of(ann.watch_a_run())
    missed = next(at for at, card in enumerate(cards) if at and count_of([card]))
    tag = count_of([cards[missed]])
    ann.type(count_of(cards) - tag)
    expect(ann.verdict).to_contain_text(f"missing a card that counts {signed(tag)}.")
    ann.press("Step through")
    for key in ["ArrowLeft", *["ArrowRight"] * (missed + 1), "ArrowLeft"]:
        ann.key(key)
    so_far = signed(count_of(cards[: missed + 1]))
    expect(ann.prompt).to_have_text(f"Card {missed + 1} of {len(cards)}. Count so far: {so_far}.")
    expect(ann.felt).to_contain_text("Missing this card would give your answer.")
    ann.press("Done")
    expect(ann.prompt).to_have_text("Single cards, 44 a minute")


def test_the_tray_is_to_scale_and_leads_to_a_true_count_and_a_bet(server, visit):
    ann = Counter(visit, server, "true-count")
    ann.press("Got it", "Got it")

    def look():
        """The running count, and the decks left by the height of the pile."""
        expect(ann.felt).to_contain_text("The shoe has 6 decks.")
        tray, top = (
            ann.felt.locator(part).last.evaluate("(part) => -part.y.baseVal.value")
            for part in (".back", ".bundle")
        )
        told = ann.felt.get_by_role("img").get_attribute("aria-label")
        assert f"holds {round(312 * top / tray)} played cards" in told
        running = ann.felt.locator("b").inner_text().split()[-1].replace("\N{MINUS SIGN}", "-")
        return int(running), round(12 * (1 - top / tray)) / 2

    running, left = look()
    true = floor(running / left)
    ann.type(true)
    expect(ann.verdict).to_have_text(f"{signed(true)} is a fair true count.")
    ann.wait()
    ann.press(str(min(max(2 * true, 1), 12)))
    expect(ann.verdict).to_have_class("right")

    ann.wait()
    running, left = look()
    true = floor(running / left)
    ann.type("many")
    expect(ann.page.locator("#notices")).to_contain_text("Give a whole number")
    ann.type(" \N{EN DASH}\N{ARABIC-INDIC DIGIT NINE}0")
    expect(ann.verdict).to_contain_text(f"is {signed(true)}, not {signed(-90)}.")
    expect(ann.verdict).to_contain_text(f"Dividing {signed(running)} by {left:g} gives")
    ann.press("Next", "12" if true < 6 else "1")
    expect(ann.verdict).to_have_class("wrong")
    expect(ann.felt.get_by_role("row")).to_have_count(8)


@pytest.mark.long
def test_runs_go_from_single_cards_to_pairs_to_rounds_by_keyboard_alone(server, visit):
    ann = Counter(visit, server, "count")
    ann.key("Enter")
    sizes = []
    for _ in range(7):
        ann.wait()
        ann.key("Enter")
        ann.wait(LONGEST_RUN_MS)
        views = ann.views()
        sizes.append(min(len(view["cards"]) for view in views))
        ann.type(count_of(cards_of(views)))
        expect(ann.verdict).to_have_class("right")
    assert sizes[:6] == [1, 1, 1, 2, 2, 2]
    assert sizes[6] >= 8
    ann.page.reload()
    expect(ann.prompt).to_have_text("Whole rounds, 340 cards a minute")


@pytest.mark.long
@pytest.mark.parametrize(
    "leave",
    ["dispatchEvent(new Event('blur'))", "document.dispatchEvent(new Event('visibilitychange'))"],
)
def test_being_called_away_is_no_failure(server, visit, leave):
    ann = Counter(visit, server, "count")
    ann.press("Got it", "Start")
    ann.wait(2000)
    ann.page.evaluate(leave)
    ann.wait(2000)
    expect(ann.prompt).to_have_text("Stopped while you were away.")
    ann.press("Go on")

    ann.watch_a_run()
    ann.page.evaluate(leave)
    ann.type(99)
    expect(ann.verdict).to_contain_text("this is not held against you")
    ann.press("Next")
    expect(ann.prompt).to_have_text("Single cards, 45 a minute")


@pytest.mark.long
def test_at_my_own_speed_each_card_is_read_out_and_the_count_is_not(server, visit):
    ann = Counter(visit, server, "count")
    ann.press("Got it", "At my own speed")
    for _ in range(11):
        ann.key("Enter")
        expect(ann.spoken.locator("p").last).to_have_text(
            ann.felt.get_by_role("img").get_attribute("aria-label")
        )
    ann.key("Enter")
    expect(ann.spoken.locator("p").last).to_have_text("Running count?")
    count = count_of(ann.cards())
    for _ in range(abs(count)):
        ann.key("ArrowUp" if count > 0 else "ArrowDown")
    ann.key("Enter")
    expect(ann.spoken.locator("p").last).to_have_text(f"The count was {signed(count)}.")
    assert ann.days_pace() == 100


@pytest.mark.long
def test_only_a_right_count_that_follows_no_miss_sets_the_best(server, visit):
    ann = Counter(visit, server, "countdown")
    ann.press("Got it", "Got it")

    def count_down(ms_a_card, off_by=0):
        ann.type(count_of(ann.turn_all(ms_a_card)) + off_by)
        verdict = ann.verdict.inner_text()
        ann.press("Next")
        return verdict

    assert "26.0 s for a whole deck. It is your best yet!" in count_down(500)
    assert ", not " in count_down(100, off_by=1)
    assert "5.2 s for a whole deck. After a miss" in count_down(100)
    assert ann.days_pace() == 120
    ann.page.reload()
    expect(ann.visitor.button("Turn the first card")).to_be_visible()
    assert "Your best is 26.0 s." in count_down(600)
    assert "20.8 s for a whole deck. It is your best yet!" in count_down(400)
    assert ann.days_pace() == 150
    ann.key("Escape")
    ann.press("Choose a drill")
    expect(ann.visitor.sheet).to_contain_text("Best: 20.8 s")


@in_each_language(*MADE_UP)
def test_every_screen_fits_a_phone(server, visit, language):
    walk(server, visit, language, PHONE)


@pytest.mark.long
def test_every_screen_fits_a_phone_on_its_side_and_passes_an_audit(server, visit):
    walk(server, visit, "en", SMALL_LANDSCAPE)


def walk(server, visit, language, screen):
    def look_and_press(*names):
        for name in names:
            ann.check_the_screen()
            ann.press(name)

    ann = Counter(visit, server, "count", language=language, screen=screen)
    look_and_press("Got it", "Start")
    ann.wait(LONGEST_RUN_MS)
    ann.check_the_screen()
    cards = ann.cards()
    ann.type(count_of(cards) + (2 if any(count_of([card]) < 0 for card in cards) else -2))
    look_and_press("Step through", "Done")

    ann = Counter(visit, server, "countdown", language=language, screen=screen)
    look_and_press("Got it", "Got it")
    ann.check_the_screen()
    ann.type(count_of(ann.turn_all(400)))
    look_and_press("Next")

    ann = Counter(visit, server, "true-count", language=language, screen=screen)
    look_and_press("Got it", "Got it")
    ann.check_the_screen()
    ann.type(99)
    look_and_press("Next")
    ann.check_the_screen()
