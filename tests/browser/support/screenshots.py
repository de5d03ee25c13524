"""Deals one stacked round and photographs it. scripts/screenshots runs this."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect

from tests.browser.support.chromium import running_chromium
from tests.browser.support.visitor import Visitor
from tests.support.servers.server import Server

NAMES = ["Ann", "Bo", "Chidi", "Dee", "Eun-ji", "Farid"]
CHAT = [(0, "First hand of the night!"), (1, "Why did I hit"), (2, "Always split eights")]
SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 810}},
    "phone": {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 2},
}


def photograph(server: Server, browser: Browser, folder: Path) -> None:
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
        dee.page.goto(links["url"], wait_until="networkidle")
        expect(dee.button("Hit")).to_be_enabled()
        dee.page.screenshot(path=folder / f"{name}.png")


if __name__ == "__main__":
    with TemporaryDirectory() as data, Server(Path(data)) as server, running_chromium() as browser:
        photograph(server, browser, Path(sys.argv[1]))
