"""Party tables: how long a round takes, and how soon a rush or a card reaches everybody."""

import json
import statistics
import subprocess

from playwright.sync_api import expect

from tests.bench.install import BENCH
from tests.bench.processes import on_every_core, pinned
from tests.bench.servers import upcard
from tests.browser.support.chromium import running_chromium
from tests.browser.support.sources import import_source
from tests.browser.support.visitor import PHONE, Visitor

STORES = "sqlite", "redis"
# Copies round 1's notes into the hundred places before it.
FILL_TESTIMONY = """({ keepNote, notesOn }) => {
  const [table] = Object.keys(JSON.parse(localStorage["upcard.notes"]));
  for (const kind of ["shoes", "rounds"]) {
    const note = notesOn(table)[kind][1];
    for (let number = 0; number > -100; number--) keepNote(table, kind, number, note);
  }
  return JSON.parse(localStorage["upcard.notes"])[table].rounds.length;
}"""
TIME_A_LAYOUT = """() => {
  const began = performance.now();
  const text = document.body.appendChild(document.createElement("div"));
  text.innerHTML = "<p>Hit or <b>stand</b></p>".repeat(1000);
  text.getBoundingClientRect();
  text.remove();
  return performance.now() - began;
}"""


def measure(quick):
    figures = {}
    with upcard("sqlite") as server:
        figures["round"] = _load(server, "rounds", 4, 20, 2 if quick else 8)
        figures["phone"] = on_a_slow_phone(server, 2 if quick else 8)
    for store in STORES:
        # With the limits on, since a party on one Wi-Fi shares an address.
        with upcard(store, rate_limits=True) as server:
            figures[f"rush_{store}"] = _load(server, "rushes", 5 if quick else 70)
        with upcard(store) as server:
            figures[f"parties_{store}"] = _load(server, "parties", *((4, 1) if quick else (20, 4)))
    return figures


def on_a_slow_phone(server, rounds):
    """From when a frame reaches the guests, since a busy page would be late to notice its own."""
    company = pinned(*_command(server, "company", 1 + rounds))
    with (
        # Chromium slows a page by spinning in its thread. On a single core that also starves the
        # threads which draw, and "four times" comes out at about seven.
        on_every_core(),
        running_chromium() as browser,
        subprocess.Popen(company, stdout=subprocess.PIPE) as guests,
    ):
        try:
            phone = Visitor(browser.new_context(viewport=PHONE, device_scale_factor=2))
            page = phone.page
            page.add_init_script(path=BENCH / "generator/party-phone.js")
            page.goto(f"http://127.0.0.1:{server.port}/t/{guests.stdout.readline().decode()}")
            phone.sit_down("Phone")
            expect(page.locator("#mark")).to_contain_text("Verified", timeout=90_000)
            assert import_source(page, "fairness/notes.js").evaluate(FILL_TESTIMONY) == 100
            page.reload()
            throttle = phone.context.new_cdp_session(page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            arrivals = json.loads(guests.communicate(timeout=600)[0])
        finally:
            guests.kill()
        painted = page.evaluate("painted")
        assert phone.errors == []
        slowdown = _slowdown(page, throttle)
    delays = {True: [], False: []}
    for card in painted:
        delays[card["dealt"]].append(card["at"] - arrivals[str(card["seq"])])
    assert len(delays[True]) == rounds, "a deal was not seen"
    return {
        "slowdown": slowdown,
        "cards": len(painted),
        "p50_ms": statistics.median(delays[True] + delays[False]),
        "worst_dealt_ms": max(delays[True]),
        "worst_drawn_ms": max(delays[False]),
    }


def _slowdown(page, throttle):
    """How much slower the throttle really made the page."""
    slowed = statistics.median(page.evaluate(TIME_A_LAYOUT) for _ in range(15))
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return slowed / statistics.median(page.evaluate(TIME_A_LAYOUT) for _ in range(15))


def _command(server, *order):
    return ["node", BENCH / "generator/party.js", *map(str, (server.port, *order))]


def _load(server, *order):
    return json.loads(subprocess.check_output(_command(server, *order), timeout=600))
