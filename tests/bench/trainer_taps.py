"""The trainer on a slow phone: from a tap to its paint, for someone with a year of progress."""

import statistics

from playwright.sync_api import expect

from tests.bench.processes import on_every_core
from tests.bench.servers import scratch_folder
from tests.bench.slow_phone import slow_down, slowdown
from tests.browser.learn.learner import Learner
from tests.browser.support.chromium import running_chromium
from tests.browser.support.sources import import_source
from tests.browser.support.visitor import PHONE, Visitor
from tests.support.servers.server import Server

# From when the finger left the glass, which a busy page does not delay, until after the next paint.
WATCH = """window.taps = [];
addEventListener("pointerup", ({ timeStamp }) => { window.liftedAt = timeStamp; }, true);
addEventListener("click", () => {
  const since = liftedAt;
  requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - since)));
}, true);"""
FILL_PROGRESS = """async ({ itemsByRow }, [course, lessons]) => {
  const [now, day] = [Math.floor(Date.now() / 1000), 86400];
  const back = (count) => Array.from({ length: count }, (_, at) => now - (count - at) * day);
  const rights = back(8).map((at) => [at, 1, at]);
  const answers = itemsByRow(course).flat().map(({ name }) => [name, rights]);
  const days = back(365).map((at) => [
    new Date(at * 1000).toISOString().slice(0, 10),
    { devices: { phone: [600, 200] }, figures: { cost: [at, 0.5], pace: [at, 90] } },
  ]);
  const record = { version: 1, bests: {}, choices: {}, lessons };
  Object.assign(record, { answers: Object.fromEntries(answers), days: Object.fromEntries(days) });
  localStorage["upcard.progress"] = JSON.stringify({ player: null, record });
}"""


def measure(quick):
    with (
        scratch_folder() as folder,
        Server(folder, ["--no-rate-limits"]) as server,
        on_every_core(),
        running_chromium() as browser,
    ):
        phone = Visitor(browser.new_context(viewport=PHONE, device_scale_factor=2, has_touch=True))
        page = phone.page
        page.goto(f"{server.url}/j")
        course = server.http.post("/api/course", json={"preset": "vegas"}).json()
        lessons = import_source(page, "learn/strategy/path.js").evaluate("({ STEPS }) => STEPS")
        import_source(page, "learn/strategy/items.js").evaluate(FILL_PROGRESS, [course, lessons])
        page.add_init_script(WATCH)
        page.goto(f"{server.url}/learn")
        expect(page.locator("#where")).to_have_text("340 of 340 hands learnt")
        page.goto("about:blank")
        page.goto(f"{server.url}/learn#strategy")
        throttle = slow_down(page)
        delays = _answer_hands(Learner(phone, server), 6 if quick else 60)
        assert phone.errors == []
        figures = {"slowdown": slowdown(page, throttle)}
    return figures | {
        kind: {"taps": len(taps), "p50_ms": statistics.median(taps), "worst_ms": max(taps)}
        for kind, taps in delays.items()
    }


def _answer_hands(learner, hands):
    """Every other answer is wrong, and is followed by a tap on Next."""
    delays = {"answer": [], "next": []}
    page = learner.page

    def tap(kind, button):
        # The test's own looking at the page must not be timed with it.
        expect(button).to_be_enabled()
        box = button.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(300)
        delays[kind].append(page.wait_for_function("taps.pop()").json_value())

    for number in range(hands):
        expect(learner.verdict).to_contain_class("past")
        expect(page.locator("#moves")).to_be_enabled()
        tap("answer", learner.button(learner.right_and_wrong()[number % 2]))
        if number % 2:
            tap("next", learner.visitor.button("Next"))
    return delays
