"""Takes the docs' and client/art's pictures from the real page. scripts/screenshots runs this."""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect

from tests.browser.learn.learner import Learner
from tests.browser.support.artwork import draw_artwork
from tests.browser.support.chromium import running_chromium
from tests.browser.support.crowd import (
    deal_party,
    deal_stage_round,
    pat_hands,
    place_bets,
    seat_knockout,
    seat_party,
    stack_party,
)
from tests.browser.support.visitor import DESKTOP, Visitor, with_clock
from tests.support.servers.server import ROOT, Server

NAMES = ["Ann", "Bo", "Chidi", "Dee", "Eun-ji", "Farid"]
CHAT = [(0, "First hand of the night!"), (1, "Why did I hit"), (2, "Always split eights")]
PARTY_CHAT = [(1, "Blackjack again!"), (2, "Why did I hit"), (3, "Always split eights")]
PAT_HANDS = ["SA HK", "DJ CQ", "ST HT", "SQ HJ", "CK D9", "H7 CT", "HA C7", "C8 DQ"]
SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 810}},
    "phone": {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 2},
}
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 1.5}
# What the invitation shows. Nothing connects to it.
PUBLIC_URL = "https://cards.example.com"


def photograph_a_party(server: Server, browser: Browser, folder: Path) -> None:
    """The README's pictures: the second round of thirty players."""
    links, seats = seat_party(server)
    deal_party(server, seats, deciding=[], dealer="DK S9")
    deal_party(server, seats, deciding=[0, 4, 7, 11, 15, 19, 26])
    for seat, text in PARTY_CHAT:
        seats[seat].do("chat", text=text)

    for name, screen in SCREENS.items():
        ann = Visitor(browser.new_context(reduced_motion="reduce", **screen))
        ann.become(seats[0].player)
        ann.page.goto(f"{server.url}/t/{links['key']}", wait_until="networkidle")
        expect(ann.button("Hit")).to_be_enabled()
        seats[13].do("react", emoji="😭")
        expect(ann.page.locator(".reaction")).to_be_visible()
        ann.page.screenshot(path=folder / f"party-{name}.png")
        ann.context.close()


def photograph_the_tv(server: Server, browser: Browser, folder: Path) -> None:
    """Twelve players in the twelfth round, and their podium after the twentieth."""
    links, seats = seat_party(server, 12)
    seats[0].do("configure", rounds=20)
    tv = Visitor(browser.new_context(viewport=DESKTOP, reduced_motion="reduce", bypass_csp=True))
    luck = random.Random(7)

    def play(rounds: int) -> None:
        for _ in range(rounds):
            stack_party(server, luck.choices(PAT_HANDS, k=len(seats)), "DK S9")
            place_bets(seats)
            for seat in seats:
                if seat.sync() and seat.seat["turn"]:
                    seat.move("stand")

    def save(name: str, awaited: str) -> None:
        tv.page.goto(f"{server.url}/tv/{links['key']}", wait_until="networkidle")
        expect(tv.page.locator(awaited).first).to_be_visible()
        tv.page.screenshot(path=folder / f"{name}.jpg", quality=72, style="#hint { opacity: 0 }")

    play(11)
    deal_party(server, seats, deciding=[0, 4, 7], dealer="DK S9")
    save("tv", "#spotlight .card")
    for number in (0, 4, 7):
        seats[number].move("stand")
    play(8)
    save("podium", ".podium")
    tv.context.close()


def photograph_a_final(server: Server, browser: Browser, folder: Path) -> None:
    """Four finalists of eight, just before the dealer's last cards."""
    links, seats = seat_knockout(server, 8)
    seats[0].do("start")
    for _ in range(3):
        deal_stage_round(server, seats, pat_hands([20] * 4 + [18] * 4), [250] * 8)
    deal_stage_round(server, seats, pat_hands([20, 20, 18, 20] * 2), [400, 250, 100, 90] * 2)
    deal_stage_round(server, seats, pat_hands([19] * 8), [200] * 8)
    hands = ["SK H8", "DQ CJ", "CK S3", "HA D8", *pat_hands([17] * 4)]
    deal_stage_round(server, seats, hands, [350, 300, 900, 700] * 2, "D6 S4 HK", deciding=[0])

    tv = Visitor(browser.new_context(viewport=DESKTOP, reduced_motion="reduce", bypass_csp=True))
    with_clock(tv.page)
    tv.page.goto(f"{server.url}/tv/{links['key']}", wait_until="networkidle")
    expect(tv.page.locator(".runner")).to_have_count(4)
    tv.stop_time()
    seats[0].move("stand")
    expect(tv.page.locator("#outlook")).to_be_visible()
    tv.page.screenshot(path=folder / "final.jpg", quality=72, style="#hint { opacity: 0 }")
    tv.context.close()


def photograph_a_full_table(server: Server, browser: Browser, folder: Path) -> None:
    players = [server.player(name) for name in NAMES]
    links = players[0].host(name="Friday night", preset="vegas", private=True)
    server.stack("SA H9 C8 HQ D9 C4 DK  SK C7 D8 S6 SJ H7 C9  HK  S3 HJ CT")
    seats = [player.sit(links["key"]) for player in players]
    for seat, bet in zip(seats, [50, 15, 25, 135, 500, 30], strict=True):
        seat.between("bet", amount=bet)
        seat.ready()
    seats[1].move("hit")
    for move in ("split", "double", "stand"):
        seats[2].move(move)
    for seat, text in CHAT:
        seats[seat].do("chat", text=text)

    for name, screen in SCREENS.items():
        dee = Visitor(browser.new_context(**screen))
        dee.become(players[3])
        dee.page.goto(f"{server.url}/t/{links['key']}", wait_until="networkidle")
        expect(dee.button("Hit")).to_be_enabled()
        dee.page.screenshot(path=folder / f"{name}.png")


def photograph_an_evening(server: Server, browser: Browser, folder: Path) -> None:
    """The pictures of playing.md and hosting.md: Ann hosts a table, and plays a round with Bo."""
    ann = Visitor(browser.new_context(**SMALL_PHONE))

    def save(name: str) -> None:
        ann.page.screenshot(path=folder / f"{name}.jpg", quality=75, animations="disabled")

    ann.page.goto(server.url, wait_until="networkidle")
    ann.press("Host a table")
    ann.field("Your name").fill("Ann")
    save("hosting")
    ann.sheet.get_by_text("More options").click()
    ann.field("Table name").fill("Friday night")

    ann.press("Open the table")
    expect(ann.sheet.get_by_role("img")).to_be_visible()
    save("inviting")

    key = ann.field("Link to play").input_value().rpartition("/")[2]
    ann.press("Close")
    server.stack("S6 HT H6  D5 C9 DT  CK  S9")
    bo = server.player("Bo").sit(key)
    bo.between("bet", amount=50)
    expect(ann.seat(1)).to_contain_text("Bo")
    ann.field("Your bet").fill("25")
    expect(ann.button("Bet 25")).to_be_enabled()
    ann.field("Your bet").blur()
    expect(ann.notice).to_be_empty()
    save("betting")

    ann.press("Bet 25")
    bo.ready()
    expect(ann.prompt).to_have_text("Your turn: you have 11")
    ann.press("Hint")
    expect(ann.page.locator(".advised")).to_contain_text("Double")
    save("hint")

    ann.press("Menu")
    expect(ann.button("Pause")).to_be_visible()
    save("menu")


def photograph_the_trainer(server: Server, browser: Browser, folder: Path) -> None:
    """The pictures of docs/learning.md: most of a test, with one answer in eight wrong."""
    visitor = Visitor(browser.new_context(reduced_motion="reduce", **SMALL_PHONE))
    ann = Learner(visitor, server)
    with_clock(ann.page)
    ann.page.goto(f"{server.url}/learn", wait_until="networkidle")
    visitor.stop_time()

    def save(name: str) -> None:
        ann.page.mouse.move(0, 0)
        ann.page.screenshot(path=folder / f"learn-{name}.jpg", quality=75)

    ann.start("#test-out")
    for number in range(1, 81):
        ann.answer(rightly=number % 8 > 0)
        if number == 80:
            save("verdict")
        if number % 8 == 0:
            ann.press("Next")
    ann.press("Leave the drill")
    save("home")
    ann.press("My progress")
    visitor.sheet.get_by_text("hands learnt").evaluate("(heading) => heading.scrollIntoView()")
    save("chart")
    visitor.context.close()


if __name__ == "__main__":
    with (
        TemporaryDirectory() as data,
        Server(Path(data), ["--public-url", PUBLIC_URL, "--no-rate-limits"]) as server,
        running_chromium() as browser,
    ):
        draw_artwork(server, browser, ROOT / "client/art")
        for photograph in (
            photograph_a_party,
            photograph_the_tv,
            photograph_a_final,
            photograph_a_full_table,
            photograph_an_evening,
            photograph_the_trainer,
        ):
            photograph(server, browser, Path(sys.argv[1]))
