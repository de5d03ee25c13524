"""Parties in real browsers, among scripted guests."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import deal_party, place_bets, seat_party, stack_party
from tests.browser.support.relay import through
from tests.browser.support.visitor import DESKTOP, PHONE, SMALL_LANDSCAPE, TELEVISION, with_clock

AFTER_A_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
AT_THE_HEIGHT_OF_THE_CHEER = """() => document.getAnimations().forEach((animation) => {
  animation.pause();
  animation.currentTime = 300;
})"""


def progress(visitor):
    return visitor.page.locator("#progress > *")


def check_layout(visitor, *screens):
    for screen in screens:
        visitor.page.set_viewport_size(screen)
        expect(visitor.page.locator("#felt.roomy")).to_have_count(int(screen["width"] > 900))
        expect(visitor.page.locator("#company")).to_be_visible(visible=screen["width"] > 900)
        visitor.page.evaluate(AFTER_A_PAINT)
        assert visitor.layout_faults() == [], screen


@pytest.mark.long
def test_a_full_party_is_played_to_its_result_on_every_screen(server, visit):
    links, seats = seat_party(server)
    deal_party(server, seats, deciding=[0, 4, 7, 8])
    ann = visit(links["url"], player=seats[0].player, prepare=with_axe)
    eun = visit(links["url"], player=seats[4].player, prepare=with_axe, screen=DESKTOP)

    expect(progress(ann)).to_have_text(["30 players", "4 still deciding"])
    expect(ann.page.locator(".face")).to_have_count(29)
    expect(eun.page.locator(".seat .hand")).to_have_count(33)
    expect(ann.page.get_by_text("See all")).to_be_in_viewport()
    assert len(set(ann.page.locator(".face .avatar").all_inner_texts())) == 29
    check_layout(ann, SMALL_LANDSCAPE, PHONE)
    audit(ann)
    seats[2].do("react", emoji="😭")
    expect(ann.page.locator(".face", has_text="Chidi").get_by_text("😭")).to_be_visible()

    ann.press("Hit", "Stand")
    expect(progress(eun).last).to_have_text(
        "Waiting for you, \u2068Hugo\u2069 and \u2068Imani\u2069"
    )
    audit(ann, "See every hand")
    ann.expect_cards(3, "S8 C3 HJ D8 CT")
    ann.press("Close")
    seats[7].move("stand")
    seats[8].move("stand")
    eun.press("Stand")

    expect(ann.prompt).to_have_text("You win 25.")
    expect(eun.prompt).to_have_text("You win 5.")
    gains = [seat["gain"] for seat in seats[0].sync()["seats"]]
    assert (sum(gain > 25 for gain in gains), gains.count(25)) == (11, 3)
    expect(progress(ann).first).to_have_text("12th of 30")
    heard = ["You: hit", "You: 4 of diamonds, total 20", "You: stand"]
    heard += ["Dealer: 8 of spades, total 18", "You: Win"]
    expect(ann.page.locator("#announcer p")).to_have_text(heard)
    check_layout(eun, TELEVISION, DESKTOP)
    audit(eun)
    eun.page.emulate_media(reduced_motion="no-preference")
    eun.page.evaluate(AT_THE_HEIGHT_OF_THE_CHEER)
    assert eun.layout_faults() == []
    ann.press("See every hand")
    expect(ann.sheet.get_by_text("Blackjack!")).to_have_count(3)
    assert ann.layout_faults() == []
    ann.press("Close")

    place_bets(seats[1:3])
    expect(ann.page.locator(".face:has(.chip) b")).to_have_text(["10", "50"])


def test_a_lone_host_and_a_long_named_leader_fit_a_phone(server, visit):
    player = server.player("Maximiliane Wolfgang")
    links = player.host(preset="party", turn_seconds=120)
    seat = player.sit(links["key"])
    host = visit(links["url"], player=player)
    expect(host.button("Fill with bots")).to_be_visible()
    check_layout(host, SMALL_LANDSCAPE, DESKTOP, PHONE)

    seats = [seat, server.player("Bo").sit(links["key"])]
    stack_party(server, ["SA SK", "HA HK"], "C9 C8")
    place_bets(seats)
    watcher = visit(links["url"])
    expect(progress(watcher).first).to_have_text("Maximiliane Wolfgang leads, +37.5")
    seats[1].ready()
    expect(progress(watcher).last).to_contain_text("Waiting for")
    check_layout(watcher, PHONE)


@pytest.mark.parametrize("count", [5, 12])
def test_a_small_party_with_four_split_hands_fits_every_screen(server, visit, count):
    links, seats = seat_party(server, count, max_hands=4)
    pairs = ["S8 H8 D8 C8 S3 SK S9 H9 D9", "S7 H7 D7 C7 H4 HK SJ HJ DJ"]
    stack_party(server, pairs + (["D5 C6", "DT C4"] * 5)[: count - 2], "DK C9")
    place_bets(seats)
    for seat in seats[:2]:
        for move in ("split", "split", "split", "hit"):
            seat.move(move)
    ann = visit(links["url"], player=seats[0].player)
    expect(ann.my_seat.locator(".hand")).to_have_count(4)
    check_layout(ann, PHONE, SMALL_LANDSCAPE, DESKTOP)


def test_the_deal_comes_in_waves_and_my_card_does_not_wait_for_others(server, visit):
    links, seats = seat_party(server, 3)
    stack_party(server, ["S2 S3 SK HK", "H2 H3 H4 H5", "D2 D3 D4"], "C6 CT CK")
    ann = visit(links["url"], player=seats[0].player, screen=DESKTOP, prepare=with_clock)
    expect(ann.seat(2)).to_contain_text("Chidi")
    ann.stop_time()
    place_bets(seats)
    for seat, card in enumerate(["S2", "H2", "D2"]):
        ann.expect_cards(seat, card)
    ann.expect_moves()
    ann.page.clock.run_for(1400)
    expect(ann.button("Hit")).to_be_enabled()

    for seat in (1, 2, 1):
        seats[seat].move("hit")
    ann.expect_cards(1, "H2 H3 H4 H5")
    ann.press("Hit")
    ann.expect_cards(0, "S2 S3 SK")

    ann.record(ann.page.locator("main"))
    for seat, move in ((1, "stand"), (2, "stand"), (0, "hit")):
        seats[seat].move(move)
    ann.expect_cards(0, "S2 S3 SK HK")
    for cards in ("C6 ??", "C6 CT"):
        ann.expect_cards("dealer", cards)
        ann.expect_moves()
        ann.page.clock.run_for(750)
    ann.expect_cards("dealer", "C6 CT CK")
    ann.page.clock.run_for(100)
    assert [text for text in ann.recorded() if "Win" in text or "3rd" in text] == []
    ann.page.clock.run_for(600)
    expect(progress(ann).first).to_have_text("3rd of 3")


@pytest.mark.long
def test_a_party_is_verified_and_replayed_and_its_table_changes_game_both_ways(server, visit):
    links, seats = seat_party(server, 8)
    player = server.player("Ida")
    ida = visit(links["url"], player=player).sit_down()
    place_bets(seats)
    expect(progress(ida).last).to_have_text("Waiting for you")
    ida.bet(5)
    seats[0].wait_for(lambda: seats[0].table["dealer"]["cards"])
    for seat in (*seats, player.join(links["key"])):
        seat.sync()
        if seat.seat["turn"]:
            seat.move("stand")
    expect(ida.page.locator("#mark")).to_contain_text("Verified")
    expect(ida.page.locator(".noted")).to_have_count(0)

    for seat in seats[1:3]:
        seat.do("leave")
    seats[0].do("configure", preset="vegas")
    expect(ida.page.locator("[data-place]:not(.vacant)")).to_have_count(7)
    expect(ida.page.locator("#party")).to_have_count(0)

    ida.press("Menu", "History")
    expect(ida.sheet.locator("summary")).to_have_text("8 more")
    ida.press("Replay round 1")
    expect(ida.page.locator(".face")).to_have_count(8)
    caption = ida.page.locator("#replay p")
    expect(caption).to_contain_text("A card for everyone")
    for _ in range(int(re.search(r"/(\d+)", caption.inner_text())[1]) - 1):
        ida.press("Next")
    expect(caption).to_contain_text("The end.")
    expect(ida.my_seat.locator(".outcome")).to_be_visible()
    ida.press("Live")

    expect(ida.page.locator("[data-place]")).to_have_count(7)
    seats[0].do("configure", preset="party")
    expect(ida.page.locator(".face")).to_have_count(6)
    expect(ida.page.locator(".seat")).to_have_count(1)


@pytest.mark.long
def test_a_hint_is_asked_once_and_following_it_is_no_mistake(server, visit):
    links, seats = seat_party(server, 2)
    stack_party(server, ["SK S6", "H2 H3 H4 D2"], "CK C9")
    place_bets(seats)
    hints = []

    def stale_hint(frame):
        """As if the cards that come later turned the best move round."""
        if frame["type"] == "hint":
            assert frame["best"] == "hit"
            hints.append(frame)
            return [frame | {"best": "stand"}]
        return [frame]

    ann = visit(links["url"], player=seats[0].player, prepare=through(stale_hint))
    ann.press("Hint")
    expect(ann.page.locator(".advised")).to_contain_text("Stand")
    for move in ("hit", "hit", "stand"):
        seats[1].move(move)
    expect(progress(ann).last).to_have_text("Waiting for you")
    ann.page.locator(".advised").click()
    ann.press("Review")
    expect(ann.page.locator("#advice")).to_have_text("No mistake: you followed the hint.")
    assert len(hints) == 1


@pytest.mark.long
def test_i_am_told_when_the_host_sends_me_to_the_queue(server, visit):
    links, seats = seat_party(server, 2)
    stack_party(server, ["SK S9", "HK H9"], "CK C8")
    place_bets(seats)
    seats[0].do("lock")
    bo = visit(links["url"], player=seats[1].player)
    expect(bo.prompt).to_have_text("Your turn: you have 19")
    seats[0].do("send_to_queue", player=seats[1].player.id)
    expect(bo.notice).to_have_text("The host is sending you to the queue after this round.")
    for seat in seats:
        seat.move("stand")
    expect(bo.notice).to_have_text("The host has sent you to the queue.")
    expect(bo.prompt).to_have_text("You are number 1 in the queue")
