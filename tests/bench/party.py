"""A party of 200 and its TVs: its pace, its latency, its bytes, and what it costs the server."""

import json
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.bench.install import BENCH
from tests.bench.processes import cpu_seconds, on_every_core, peak_bytes
from tests.bench.servers import saving_peer, upcard
from tests.bench.slow_phone import slow_down, slowdown
from tests.browser.support.chromium import running_chromium
from tests.browser.support.sources import import_source
from tests.browser.support.visitor import PHONE, Visitor

STORES = "sqlite", "redis"
PLAYERS, FEW_PLAYERS, TVS, SILENT = 200, 20, 2, 3
UPCARD = BENCH / "generator/upcard-party.js"
COLYSEUS = BENCH / "peers/colyseus-party/client.js"
# Copies round 1's notes into the hundred places before it.
FILL_TESTIMONY = """({ keepNote, notesOn }) => {
  const [table] = Object.keys(JSON.parse(localStorage["upcard.notes"]));
  for (const kind of ["shoes", "rounds"]) {
    const note = notesOn(table)[kind][1];
    for (let number = 0; number > -100; number--) keepNote(table, kind, number, note);
  }
  return JSON.parse(localStorage["upcard.notes"])[table].rounds.length;
}"""


class Party:
    """The load generator's guests, at one table."""

    def __init__(self, server, generator):
        self.server, self._generator = server, generator
        # It answers once all are seated.
        self.key = self.order("key").get("key")

    def order(self, *order):
        print(json.dumps(order), file=self._generator.stdin, flush=True)
        line = self._generator.stdout.readline()
        assert line, "the load generator failed, and said why above"
        return json.loads(line)

    def play_like_people(self, rounds, silent):
        """Each figure is for one round."""
        before = cpu_seconds(self.server.pid)
        figures = self.order("likePeople", rounds, silent)
        return figures | {"cpu_ms": (cpu_seconds(self.server.pid) - before) / rounds * 1000}


@contextmanager
def party_on(starting, players, client=UPCARD):
    with starting as server:
        shape = map(str, (server.port, players, TVS))
        command = ["node", BENCH / "generator/party.js", client, *shape]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as generator:
            try:
                yield Party(server, generator)
            finally:
                generator.kill()


def measure(quick):
    figures = beside_the_others(*((2, 2) if quick else (10, 10)))
    # With the limits on, since a party on one Wi-Fi shares an address.
    with party_on(upcard("sqlite", rate_limits=True), PLAYERS - 1) as company:
        return figures | {"phone": on_a_slow_phone(company, 2 if quick else 8)}


def beside_the_others(rounds, rushes):
    """Each party has its own server. They play at once, so that drift affects them alike."""
    with ThreadPoolExecutor(5) as threads, ExitStack() as started:
        parties = {
            name: started.enter_context(party_on(upcard(store, rate_limits=True), players))
            for store in STORES
            for name, players in ((store, PLAYERS), (f"{store}_few", FEW_PLAYERS))
        }
        peer = party_on(saving_peer("colyseus-party"), PLAYERS, COLYSEUS)
        parties["colyseus"] = started.enter_context(peer)

        def warm_up_and_play(name):
            parties[name].order("rushes", 1)
            # Only a large table has a last call. The others would wait for a silent guest's clock.
            return parties[name].play_like_people(rounds, SILENT if name in STORES else 0)

        figures = dict(zip(parties, threads.map(warm_up_and_play, parties), strict=True))
        for store in STORES:
            cpu_ms = figures[store]["cpu_ms"]
            figures[store] |= {
                "cpu_over_few": cpu_ms / figures[f"{store}_few"]["cpu_ms"],
                "cpu_over_colyseus": cpu_ms / figures["colyseus"]["cpu_ms"],
                "rush": parties[store].order("rushes", rushes),
                "peak_mb": peak_bytes(parties[store].server.pid) / 1e6,
            }
        figures["colyseus"]["peak_mb"] = peak_bytes(parties["colyseus"].server.pid) / 1e6
    return figures


def on_a_slow_phone(company, rounds):
    """From when a frame reaches a TV, since a busy page would be late to notice its own."""
    # Chromium slows a page by spinning in its thread. On a single core that also starves the
    # threads which draw, and "four times" comes out at about seven.
    with on_every_core(), running_chromium() as browser:
        phone = Visitor(browser.new_context(viewport=PHONE, device_scale_factor=2))
        page = phone.page
        page.add_init_script(path=BENCH / "generator/party-phone.js")
        page.goto(f"http://127.0.0.1:{company.server.port}/t/{company.key}")
        phone.sit_down("Phone")
        company.order("rushes", 1)
        expect(page.locator("#mark")).to_contain_text("Verified", timeout=30_000)
        assert import_source(page, "fairness/notes.js").evaluate(FILL_TESTIMONY) == 100
        page.reload()
        throttle = slow_down(page)
        company.play_like_people(rounds, silent=0)
        arrivals = company.order("arrivals")["arrivals"]
        painted = page.evaluate("painted")
        assert phone.errors == []
        slowed_by = slowdown(page, throttle)
    delays = {True: [], False: []}
    for card in painted:
        delays[card["dealt"]].append(card["at"] - arrivals[str(card["seq"])])
    assert len(delays[True]) == rounds, "a deal was not seen"
    every = delays[True] + delays[False]
    return {
        "slowdown": slowed_by,
        "cards": len(painted),
        "p50_ms": statistics.median(every),
        "p95_ms": statistics.quantiles(every, n=20, method="inclusive")[-1],
        "worst_dealt_ms": max(delays[True]),
        "worst_drawn_ms": max(delays[False], default=None),
    }
