"""Every result is shown, for long enough, and explained."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import with_clock


def test_a_result_stays_on_the_felt_however_soon_everyone_plays_again(server, visit):
    player = server.player("Ann")
    links = player.host()
    server.stack("ST H9 DK H8")
    server.stack("S5 HT S6 H7")
    ann = player.sit(links["key"])
    ann.ready()
    watcher = visit(links["watch_url"], prepare=with_clock)
    watcher.expect_cards(0, "ST DK")
    watcher.stop_time()

    ann.move("stand")
    ann.ready()
    ann.do("chat", text="again")
    expect(watcher.page.locator("#unread")).to_have_text("1")
    watcher.page.clock.run_for(750 + 550)
    outcome = watcher.seat(0).locator(".outcome")
    expect(outcome).to_have_text("Win")
    watcher.page.clock.run_for(2000)
    expect(outcome).to_have_text("Win")
    watcher.expect_cards("dealer", "H9 H8")

    watcher.page.clock.run_for(1000)
    watcher.expect_cards(0, "S5 S6")


@pytest.mark.long
def test_insurance_on_a_six_to_five_blackjack_is_not_called_even_money(server, visit):
    links = server.player("Host").host(preset="vegas", rules={"blackjack_pays": "6:5"})
    server.stack("SA DA SK D5")
    ann = visit(links["url"]).sit_down("Ann")
    ann.bet(100)
    ann.expect_moves("Insure for 50", "No insurance")
    ann.press("Insure for 50")
    expect(ann.prompt).to_have_text("You win 70.")
    expect(ann.detail).to_have_text("Blackjack pays 6:5! Insurance of 50 is lost.")


@pytest.mark.long
def test_closing_the_table_in_mid_round_still_tells_the_result(server, visit):
    host = server.player("Host")
    links = host.host(preset="vegas")
    server.stack("ST H9 DK H8")
    ann = visit(links["url"]).sit_down("Ann")
    ann.bet(100)
    expect(ann.prompt).to_have_text("Your turn: you have 20")
    ann.record(ann.prompt)
    host.join(links["key"]).do("close")
    expect(ann.page.locator("#last-round")).to_have_text(
        "Your last round: You win 100. You have 20, the dealer 17."
    )
    assert ann.recorded()[-2:] == ["You win 100.", "The table has closed"]
