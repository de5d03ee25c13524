"""The page plays a game that it has never heard of: Swap, from docs/adding-a-game.md."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.relay import through
from tests.browser.support.visitor import DESKTOP, PHONE, SMALL_LANDSCAPE
from tests.support.waiting import until


def mark(visitor):
    return visitor.page.locator("#mark .mark span")


def hand_at(visitor, seat):
    return (
        visitor.seat(seat)
        .locator(".card")
        .evaluate_all("(all) => all.map((one) => one.dataset.card)")
    )


@pytest.mark.parametrize("together", [pytest.param(False, marks=pytest.mark.long), True])
@pytest.mark.long
def test_from_the_hosting_form_to_the_end_of_the_replay(swap_server, visit, together):
    ann = visit(swap_server.url, player=swap_server.player("Ann"), prepare=with_axe)
    ann.host_with_options()
    ann.sheet.get_by_role("combobox", name="Game").select_option("swap")
    ann.sheet.get_by_text("House rules").click()
    ann.field("Everyone decides at once").set_checked(together)
    ann.press("Open the table")
    expect(ann.my_seat).to_be_visible()
    expect(ann.sheet).to_contain_text("Invite friends")
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("group", name="Seat")).to_have_count(5)
    expect(ann.page.locator("#game")).to_contain_text("48 cards")
    ann.press("Fill with bots")
    expect(ann.page.locator(".avatar.bot")).to_have_count(4)

    ann.bet(20)
    ann.expect_moves("Keep", "Swap")
    expect(ann.prompt).to_contain_text("Your turn")
    expect(ann.page.locator("#moves small:visible")).to_have_text(
        ["Your cards stay as they are", "Give up a card, and take 1"]
    )
    ann.press("Hint")
    expect(ann.page.locator("#advice")).to_contain_text("a rule of thumb. A new card is likely")
    expect(ann.page.locator("#moves .advised")).to_have_count(1)
    audit(ann)
    for screen in (DESKTOP, SMALL_LANDSCAPE, PHONE):
        ann.page.set_viewport_size(screen)
        # The chat opens and closes a frame after the screen changes.
        expect(ann.page.locator("#company")).to_be_visible(visible=screen is DESKTOP)
        assert ann.layout_faults() == [], screen
        expect(ann.page.locator(".hand .bet:visible")).to_have_count(5)
    dealt = hand_at(ann, 0)
    ann.page.locator("#moves").get_by_role("button", name="Swap").click()
    expect(mark(ann)).to_have_text("Verified")
    expect(ann.detail).to_contain_text("points, the dealer")
    expect(ann.button("Review")).to_have_count(0)
    key = ann.page.url.rsplit("/", 1)[1]
    [round] = swap_server.stranger().get(f"/api/tables/{key}/history")["rounds"]
    assert round["rules"]["together"] is together
    [hand] = round["seats"][0]["hands"]
    assert hand_at(ann, 0) == hand["cards"] != dealt

    ann.press("Menu", "History")
    expect(ann.sheet.locator(".mark span")).to_have_text("Verified")
    expect(ann.sheet).to_contain_text("A deck has 48 cards, without 10♥")
    ann.press("Replay round 1")
    caption = ann.page.locator("#replay p")
    expect(caption).to_contain_text("Round 1, 1/")
    told = ann.page.evaluate(REPLAY_TO_THE_END)
    assert any("\u2068Ann\u2069: " in line and "discarded" in line for line in told)
    assert "The end." in told[-1]
    ann.expect_cards(0, " ".join(hand["cards"]))
    ann.expect_cards("dealer", " ".join(round["dealer"]))


REPLAY_TO_THE_END = """() => Array.from({ length: 60 }, () => {
  document.querySelector("#replay-next").click();
  return document.querySelector("#replay p").textContent;
})"""


@pytest.mark.long
def test_all_decide_at_once_and_the_clock_decides_for_the_late(swap_server, visit):
    host = swap_server.player("Bo")
    key = host.host(preset="swap", rules={"together": True})["key"]
    ann = visit(f"{swap_server.url}/t/{key}").sit_down("Ann")
    bo = host.sit(key)
    ann.press("Menu", "Rules")
    expect(ann.sheet).to_contain_text("A deck has 48 cards, without 10♥")
    ann.page.keyboard.press("Escape")

    def deal():
        bo.between("bet", amount=10)
        bo.ready()
        ann.bet(10)

    deal()
    expect(ann.button("Keep")).to_be_enabled()
    ann.page.keyboard.press("k")
    expect(ann.prompt).to_have_text("Waiting for others")
    bo.do("swap", round=1)
    expect(mark(ann)).to_have_text("Verified")

    bo.wait_for(lambda: bo.table["round"] == 2)
    bo.do("configure", turn_seconds=1)
    ann.record(ann.notice)
    deal()
    expect(ann.detail).to_contain_text("You ran out of time.")
    until(
        lambda: "You ran out of time, so “keep” was chosen for you." in ann.recorded(), "a notice"
    )


def test_a_shoe_that_is_not_of_the_deck_shown_is_caught(swap_server, visit):
    def show_the_usual_deck(frame):
        return [{name: value for name, value in frame.items() if name != "dealing"}]

    url = swap_server.player("Host").host(preset="swap")["url"]
    ann = visit(url, prepare=through(show_the_usual_deck)).sit_down("Ann")
    ann.bet(10)
    ann.press("Keep")
    expect(mark(ann)).to_have_text("Does not match")


@pytest.mark.long
def test_a_deck_chosen_after_my_opening_is_not_verified_and_raises_no_alarm(swap_server, visit):
    host = swap_server.player("Bo")
    key = host.host()["key"]
    bo = host.sit(key)
    ann = visit(f"{swap_server.url}/t/{key}").sit_down("Ann")
    ann.press("Deal me in")
    expect(ann.prompt).to_have_text("Waiting for others")
    ann.record(ann.notice)
    bo.do("configure", preset="swap")
    until(lambda: any("A deck has 48 cards" in text for text in ann.recorded()), "a notice")
    bo.do("leave")
    ann.bet(10)
    ann.press("Keep")
    expect(mark(ann)).to_have_text("Consistent, but without your contribution")
