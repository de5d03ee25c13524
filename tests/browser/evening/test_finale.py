"""An evening's end as the table page shows it: the finale, sharing, the season, a closed table."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.chromium import PLAIN_HTTP_HOST
from tests.browser.support.visitor import DESKTOP, PHONE, SMALL_LANDSCAPE, with_clock

HOSTILE = "<b>Bob</b>"


def finale(visitor):
    return visitor.page.locator("#finale")


@pytest.mark.long
def test_from_the_hosting_form_to_the_podium_and_a_rematch(server, visit):
    def prepare(page):
        with_axe(page)
        with_clock(page)

    ann = visit(server.url, player=server.player("Ann"), prepare=prepare)
    ann.page.evaluate("localStorage['upcard.regular'] = 'true'")
    ann.host_with_options()
    ann.sheet.get_by_role("combobox", name="Game").select_option("vegas")
    ann.sheet.get_by_role("combobox", name="Rounds").select_option("own")
    ann.field("How many?").fill("501")
    ann.press("Open the table")
    expect(ann.sheet.locator("input:invalid")).to_have_count(1)
    ann.field("How many?").fill(" 12 ")
    ann.press("Open the table")
    expect(ann.sheet).to_contain_text("Invite friends")
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator("#round")).to_have_text("Round 1 of 12")

    key = ann.page.url.rsplit("/", 1)[1]
    url = f"http://{PLAIN_HTTP_HOST}:{server.port}/t/{key}"
    bob = visit(url, screen=SMALL_LANDSCAPE, prepare=with_axe).sit_down(HOSTILE)
    ann.press("Start with 2 players", "Menu", "Last round")
    expect(bob.page.locator("#round")).to_have_text("Last round")
    server.stack("ST D9 H6 DK C9 CT S3")
    bob.bet(50)
    ann.field("Your bet").fill("100")
    ann.press("Bet 100")
    expect(ann.button("Stand")).to_be_visible()
    ann.press("Keep dealing me in", "Stand")
    expect(bob.button("Stand")).to_be_enabled()

    ann.stop_time()
    bob.press("Stand")
    expect(finale(bob).get_by_role("heading", name="wins")).to_contain_text("Ann")
    # Ann's page has the same frame, but has not shown the dealer's cards yet.
    expect(ann.page.locator("#round")).to_have_text("Last round")
    expect(finale(ann)).to_be_hidden()
    for _ in range(100):
        if ann.prompt.inner_text() == "You win 100.":
            break
        ann.page.clock.run_for(200)
    ann.page.clock.run_for(2500)
    expect(ann.prompt).to_have_text("You win 100.")
    expect(finale(ann)).to_be_hidden()
    for _ in range(30):
        ann.page.clock.run_for(100)
        if finale(ann).is_visible():
            break
    expect(finale(ann)).to_contain_text("You came 1st of 2, with +100")
    assert ann.button("Rematch").bounding_box()["y"] < PHONE["height"] / 4
    ann.page.clock.run_for(2000)
    ann.button("Rematch").click(force=True)
    assert "new_evening" not in ann.commands()
    ann.page.clock.resume()
    expect(finale(ann)).not_to_contain_text("The season")
    audit(ann)

    bob.page.reload()
    expect(finale(bob).locator(".place-2")).to_contain_text(HOSTILE)
    expect(bob.detail).to_have_text("Waiting for \u2068Ann\u2069 to start a rematch.")
    expect(bob.button("Rematch")).to_have_count(0)
    audit(bob, "Share")
    text = bob.field("As text").input_value()
    assert f"2. \u2068{HOSTILE}\u2069 −50" in text
    assert key not in text
    bob.press("Copy text")
    expect(bob.button("Copied")).to_be_visible()
    with bob.page.expect_download() as saved:
        bob.sheet.get_by_role("link", name="Save picture").click()
    assert Path(saved.value.path()).read_bytes().startswith(b"\x89PNG")
    bob.press("Close")

    expect(ann.button("Rematch")).to_be_enabled()
    ann.button("Rematch").dblclick()
    expect(bob.page.locator("#round")).to_have_text("Round 1 of 12")
    expect(bob.my_seat.locator(".stack")).to_have_text("1,000")
    ann.press("Start with 2 players")
    expect(ann.button("Keep dealing me in")).to_be_visible()
    assert ann.commands()[-3:] == ["stand", "new_evening", "start"]

    ann.press("Menu", "The game", "Number of rounds")
    ann.sheet.get_by_role("combobox", name="Rounds").select_option("5")
    ann.press("Set the rounds")
    expect(bob.page.locator("#round")).to_have_text("Round 1 of 5")
    bob.press("Menu", "Past evenings")
    bob.sheet.locator("summary", has_text="Evening 1").click()
    expect(bob.sheet).to_contain_text("You came 2nd of 2, with −50")
    audit(bob)


@pytest.mark.long
def test_a_closed_table_keeps_its_records(server, visit):
    host, player = server.player("Host"), server.player("Ann")
    links = host.host(name="The den", preset="open")
    ann = visit(links["url"], player=player).sit_down()
    ann.press("Deal me in")
    hosting = host.join(links["key"])
    hosting.wait_for(lambda: hosting.table["dealer"] and hosting.table["dealer"]["cards"])
    hosting.do("close")
    expect(finale(ann)).to_contain_text("You finished, winning")
    expect(ann.page.locator(".last-shoe")).to_contain_text("Verified")

    ann.page.get_by_role("link", name="Back to the lobby").click()
    expect(ann.page.locator("#my-tables a", has_text="The den")).to_contain_text("Closed")

    late = visit(links["watch_url"], screen=DESKTOP, prepare=with_axe)
    expect(late.page.locator("h1")).to_have_text("The den")
    expect(finale(late).locator(".place-1")).to_contain_text("Ann")
    expect(late.page.locator(".last-shoe")).to_contain_text("Consistent")
    audit(late)
    late.press("History")
    expect(late.sheet.locator(".call")).to_be_hidden()
    with late.page.expect_download() as saved:
        late.press("Download CSV")
    assert '"Ann"' in Path(saved.value.path()).read_text()
    late.press("Replay round 1", "Next", "Next")
    expect(late.seat(0).locator(".card").first).to_be_visible()
    audit(late)
    late.press("Done")
    expect(finale(late)).to_be_visible()


def test_the_host_opens_the_tv_lets_watchers_talk_and_closes_with_no_result(server, visit):
    host = server.player("Ann")
    links = host.host()
    ann = visit(links["url"], player=host)
    watcher = server.stranger().join(links["watch_key"])
    expect(ann.link).to_have_text("Connected")
    ann.press("Menu", "The table")
    ann.field("Let those who watch chat").check()
    watcher.wait_for(lambda: watcher.table["watchers_talk"])
    ann.press("Close", "Invite")
    with ann.context.expect_page() as opened:
        ann.page.get_by_role("link", name="Open the TV").click()
    expect(opened.value).to_have_url(f"{server.url}/tv/{links['key']}")
    opened.value.close()

    ann.press("Close", "Menu", "The table", "Close the table", "Close the table")
    expect(finale(ann)).to_contain_text("No evening was finished at this table.")
    ann.press("History")
    expect(ann.sheet).to_contain_text("No round has been played yet.")
