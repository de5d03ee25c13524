"""The table page while its files are still on their way."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.waiting import until
from tests.support.weights import EXTRAS


def hold_back(page, files):
    """Gives a function that lets them through."""
    held = []
    page.route(files, lambda route: route.continue_() if held is None else held.append(route))

    def release():
        nonlocal held
        waiting, held = held, None
        for route in waiting:
            route.continue_()

    return release


def test_a_guest_who_is_quicker_than_the_page_is_seated_and_gets_what_they_pressed(server, visit):
    url = server.player("Host").host()["url"]
    ann = visit("about:blank")
    page, loads, sent = ann.page, [], []
    release_modules = hold_back(page, "**/table/main.js")
    release_extras = hold_back(page, EXTRAS)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.goto(url, wait_until="commit")

    ann.field("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(ann.button("Sitting down…")).to_be_visible()
    expect(ann.link).to_have_text("Connecting…")
    until(lambda: page.evaluate("earlySocket.missed.length"), "the early socket's greeting")
    release_modules()
    expect(ann.my_seat).to_contain_text("Ann")
    assert len(loads) == 1
    assert any(command["do"] == "sit" and command["pledge"] for command in map(json.loads, sent))

    ann.press("Menu")
    expect(ann.sheet).to_have_count(0)
    release_extras()
    expect(ann.sheet).to_contain_text("Leave my seat")


@pytest.mark.parametrize(
    ("button", "opened"),
    [("Rules", "dialog"), ("Chat", "#company"), ("I have a recovery code", "dialog")],
)
def test_a_press_before_the_modules_is_kept_and_the_form_stays_put(server, visit, button, opened):
    url = server.player("Host").host(preset="classic")["url"]
    ann = visit("about:blank")
    release_modules = hold_back(ann.page, "**/table/main.js")
    ann.page.goto(url, wait_until="commit")
    ann.press(button)
    before = ann.page.locator("#join button").bounding_box()
    release_modules()
    expect(ann.page.locator(opened)).to_be_visible()
    assert ann.page.locator("#join button").bounding_box() == before


def test_only_a_stranger_on_a_play_link_is_asked_for_a_name_at_once(server):
    host = server.player("Host")
    links = host.host()

    def asks(key, **headers):
        page = server.http.get(f"{server.url}/t/{key}", headers=headers).text
        return "hidden" not in page.partition('<form id="join"')[2].partition(">")[0]

    assert asks(links["key"])
    assert not asks(links["watch_key"])
    assert not asks(links["key"], authorization=f"Bearer {host.token}")


def test_extras_that_fail_to_load_say_so_and_are_tried_again_at_the_next_press(server, visit):
    url = server.player("Host").host()["url"]
    # Chromium remembers a module that failed, but not a sheet.
    ann = visit(url, outages=True, prepare=lambda page: page.route("**/later.css", _fail))
    expect(ann.notice).to_contain_text("could not be loaded")
    ann.sit_down("Ann")
    ann.page.unroute("**/later.css")
    ann.press("Menu")
    expect(ann.sheet).to_contain_text("Leave my seat")


def _fail(route):
    route.abort()
