"""The panels as people use them on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.languages import in_each_language

OVERFLOW = "(sheet) => sheet.scrollHeight - sheet.clientHeight"


@pytest.fixture
def table(server):
    """Ann hosts, and has played one round. Gives her socket and the links."""
    host = server.player("Ann")
    links = host.host(preset="classic", private=True, turn_seconds=120)
    socket = host.sit(links["key"])
    server.stack("SA H9 SK H8")
    socket.ready()
    return socket, links


@in_each_language("en")
def test_the_menu_fits_without_scrolling_for_the_host_too(server, visit, table, language):
    socket, links = table
    ann = visit(links["url"], player=socket.player, language=language)
    ann.press("Menu")
    expect(ann.button("The table")).to_be_visible()
    assert ann.sheet.evaluate(OVERFLOW) == 0

    # In a round, the header has fewer buttons and some controls say why they must wait.
    server.stack("ST H9 S7 H8")
    socket.do("last_round")
    socket.ready()
    expect(ann.sheet.locator(".call")).to_be_visible()
    ann.press("Close", "Menu")
    expect(ann.button("Deal now")).to_be_disabled()
    assert ann.sheet.evaluate(OVERFLOW) == 0


def test_the_rules_open_with_five_lines_that_fit_the_screen(visit, table):
    bo = visit(table[1]["url"])
    bo.press("Rules")
    lines = bo.sheet.get_by_role("listitem")
    expect(lines).to_have_count(5)
    expect(lines.first).to_have_text("Get closer to 21 than the dealer, without going over.")
    expect(bo.sheet.get_by_text("The fine print")).to_be_in_viewport()


@pytest.mark.long
def test_five_short_lines_of_chat_fit_under_the_standings(visit, table):
    socket, links = table
    bo = visit(links["url"]).sit_down("Bo")
    for number in range(5):
        socket.do("chat", text=f"Line {number}")
    expect(bo.page.locator("#unread")).to_have_text("5")
    bo.page.locator("#open-company").click()
    expect(bo.page.locator("#standings")).to_contain_text("Bo")
    expect(bo.page.locator("#chat .said").first).to_be_in_viewport(ratio=0.9)


def test_the_chat_opens_at_the_newest_line_and_follows_unless_one_reads_back(visit, table):
    socket, links = table
    bo = visit(links["url"]).sit_down("Bo")
    for number in range(4):
        socket.do("chat", text=f"Line {number} " + "and so on " * 12)
    expect(bo.page.locator("#unread")).to_have_text("4")
    bo.page.locator("#open-company").click()
    expect(bo.page.locator("#standings")).to_contain_text("Bo")
    lines = bo.page.locator("#chat p")
    expect(lines.last).to_be_in_viewport(ratio=0.9)
    socket.do("chat", text="Newer")
    expect(lines.get_by_text("Newer")).to_be_in_viewport(ratio=0.9)

    lines.first.scroll_into_view_if_needed()
    socket.do("react", emoji="🔥")
    expect(lines.last).to_contain_text("🔥")
    expect(lines.last).not_to_be_in_viewport()
    bo.field("Message").fill("Mine")
    bo.press("Send")
    expect(lines.get_by_text("Mine")).to_be_in_viewport(ratio=0.9)

    bo.field("Message").dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(bo.field("Message")).to_be_visible()
    bo.field("Message").press("Escape")
    expect(bo.page.locator("#company")).to_be_hidden()


def test_back_closes_one_thing_at_a_time_and_then_leaves(server, visit, table):
    socket, links = table
    bo = visit(server.url)
    page = bo.page
    page.goto(links["url"])
    bo.sit_down("Bo").press("Chat", "Menu")
    expect(bo.sheet).to_be_visible()
    page.go_back()
    expect(bo.sheet).to_have_count(0)
    expect(page.locator("#company")).to_be_visible()
    page.go_back()
    expect(page.locator("#company")).to_be_hidden()

    bo.press("Menu", "History", "Replay round 1")
    expect(page.locator("#replay")).to_be_visible()
    socket.do("replace_links")
    expect(page).not_to_have_url(links["url"])
    replaced = page.url
    page.go_back()
    expect(page.locator("#replay")).to_be_hidden()
    expect(page).to_have_url(replaced)
    expect(bo.my_seat).to_contain_text("Bo")

    # A sheet that was closed by its own button costs no extra press.
    bo.press("Menu", "Close")
    page.evaluate("history.back()")
    expect(bo.button("Play now")).to_be_visible()


@pytest.mark.long
def test_a_translator_is_kept_off_names_and_codes(visit, table):
    socket, links = table
    ann = visit(links["url"], player=socket.player)
    ann.press("Menu", "My name", "Get a recovery code")
    kept = [ann.page.locator("h1"), ann.my_seat.locator(".name"), ann.field("Your recovery code")]
    for part in kept:
        expect(part).to_have_js_property("translate", False)
    ann.press("Close", "Invite")
    expect(ann.sheet.locator(".join-code b")).to_have_js_property("translate", False)
    socket.do("new_evening")
    ann.press("Close", "Menu", "Past evenings")
    headline = ann.sheet.locator("summary")
    expect(headline).to_contain_text("played alone")
    expect(headline.locator("[translate=no]")).to_have_text("\u2068Ann\u2069")
    expect(headline).to_have_js_property("translate", True)


def test_a_double_tap_makes_one_recovery_code_and_leaves_it_in_sight(server, visit):
    ann, asked = visit(server.url, player=server.player("Ann")), []
    ann.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    ann.press("Ann")
    ann.button("Get a recovery code").evaluate("(button) => { button.click(); button.click(); }")
    expect(ann.field("Your recovery code")).to_have_value(re.compile(".{8}"))
    ann.press("Copy")
    assert [url.rpartition("/")[2] for url in asked] == ["recovery"]


@pytest.mark.long
def test_the_season_shows_from_the_second_evening_on(server, visit, table):
    socket, links = table
    ann = visit(links["url"], player=socket.player)
    for evenings in 1, 2:
        socket.do("new_evening")
        ann.press("Menu", "Past evenings")
        expect(ann.sheet.locator("summary")).to_have_count(evenings)
        expect(ann.sheet.get_by_text("The season")).to_have_count(evenings - 1)
        ann.press("Close")
        server.stack("SA H9 SK H8")
        socket.ready()


def test_no_code_is_offered_while_the_evening_lasts(server, visit, table):
    socket, links = table
    for _ in range(5):
        server.stack("SA H9 SK H8")
        socket.ready()
    ann = visit(links["url"], player=socket.player)
    ann.press("Menu", "Past evenings", "Close")
    expect(ann.button("Get a code")).to_have_count(0)
