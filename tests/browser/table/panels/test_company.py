import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import DESKTOP
from tests.support.waiting import until

LINES_OF_EACH = """(cells) => cells.map((cell) => {
  const text = new Range();
  text.selectNodeContents(cell);
  return text.getClientRects().length;
})"""
COUNT_CHIMES = """
window.chimes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  if (this.frequency.value === 880) chimes++;
  start.call(this, when);
};
"""


def test_chat_and_reactions_reach_the_table_and_a_newcomer(server, visit):
    links = server.player("Host").host()
    ann = visit(links["url"], screen=DESKTOP).sit_down("Ann")
    bob = visit(links["url"]).sit_down("Bob")
    ann.field("Message").fill("good luck")
    ann.press("Send")
    expect(bob.page.locator("#unread")).to_have_text("1")
    bob.page.locator("#open-company").click()
    expect(bob.page.locator(".said bdi")).to_have_text(["Ann", "good luck"])

    ann.record(ann.seat(1))
    bob.press("🍀")
    until(lambda: "🍀" in "".join(ann.recorded()), "the reaction")

    watcher = visit(links["watch_url"], screen=DESKTOP, player=server.player("Cy"))
    expect(watcher.page.locator(".said bdi")).to_have_text(["Ann", "good luck"])
    expect(watcher.field("Message")).to_be_disabled()
    expect(ann.page.locator("#standings")).to_contain_text("1 watching: \u2068Cy")


def test_the_queue_at_a_full_table_leads_to_the_first_free_seat(server, visit):
    links = server.player("Host").host()
    seats = [server.player(f"Player {number}").sit(links["key"]) for number in range(7)]
    ann = visit(links["url"])
    expect(ann.prompt).to_have_text("The table is full")
    ann.field("Your name").fill("Ann")
    ann.press("Join the queue")
    expect(ann.prompt).to_have_text("You are number 1 in the queue")
    seats[4].do("leave")
    expect(ann.my_seat).to_have_attribute("data-seat", "4")
    expect(ann.notice).to_have_text("A seat came free, and it is yours.")


@pytest.mark.long
def test_standing_ahead_sitting_out_and_the_standings(server, visit):
    links = server.player("Host").host(preset="vegas")
    server.stack("S9 HT D9 S8 HK DT")
    bob = server.player("Bob").sit(links["key"])
    ann = visit(links["url"], screen=DESKTOP).sit_down("Ann")
    ann.press("Bet 5", "Add 25", "Add 5", "Change to 30")
    expect(ann.button("30 placed")).to_be_disabled()
    bob.between("bet", amount=10)
    bob.ready()
    ann.press("Choose my move now", "Stand ahead")
    expect(ann.button("Will stand ✓")).to_be_visible()
    bob.move("stand")
    server.player("Cy").sit(links["key"])
    # As on the TV, whoever has not played comes last.
    expect(ann.page.locator("#standings td")).to_have_text(
        ["1Ann", "1,030", "+30", re.compile("^2Bob"), "990", "−10", "–Cy", "1,000", "0"]
    )

    ann.press("Menu", "Sit out")
    expect(ann.my_seat).to_contain_text("Sitting out")
    ann.press("Sit back in")
    expect(ann.my_seat).not_to_contain_text("Sitting out")


def test_no_heading_of_the_standings_is_broken_in_two(server, visit):
    ann = visit(server.player("Host").host()["url"], screen=DESKTOP).sit_down("Ann")
    headings = ann.page.locator("#standings th")
    expect(headings).to_have_text(["Player", "Won", "Pushed", "Lost"])
    # A heading that a redraw has just replaced has no lines.
    assert until(lambda: all(lines := headings.evaluate_all(LINES_OF_EACH)) and lines) == [1] * 4


@pytest.mark.long
def test_my_turn_shows_in_the_title_and_chimes_unless_muted(server, visit):
    server.stack("ST H9 D9 H8")
    server.stack("ST H9 D9 H8")
    links = server.player("Host").host(name="Friday")
    ann = visit(links["url"], prepare=lambda page: page.add_init_script(COUNT_CHIMES))
    ann.sit_down("Ann").press("Deal me in")
    expect(ann.page).to_have_title("▶ Your turn · Friday · Upcard")
    assert ann.page.evaluate("chimes") == 1
    ann.press("Stand")
    expect(ann.page).to_have_title("Friday · Upcard")

    ann.press("Menu", "Settings")
    ann.field("Sound").uncheck()
    ann.press("Close", "Play again")
    expect(ann.page).to_have_title("▶ Your turn · Friday · Upcard")
    assert ann.page.evaluate("chimes") == 1
