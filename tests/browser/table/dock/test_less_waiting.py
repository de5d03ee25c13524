"""Moves ahead, "Keep dealing me in", and the tools for a bet."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import PHONE, SMALL_LANDSCAPE, as_a_regular, with_clock

PLAN = "Choose my move now"
KEEP, STOP = "Keep dealing me in", "Stop dealing me in"
HIDDEN = (
    "(hidden) => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"
)


@pytest.fixture
def second(server, visit):
    """Ann's page and socket in the seat after that of Bob, who hosts."""

    def sit(cards="", **options):
        host, player = server.player("Bob"), server.player("Ann")
        links = host.host(**{"preset": "vegas", "turn_seconds": 120} | options)
        server.stack(cards)
        bob, socket = host.sit(links["key"]), player.sit(links["key"])
        ann = visit(
            links["url"], player=player, prepare=lambda page: (with_clock(page), as_a_regular(page))
        )
        expect(ann.button(KEEP)).to_be_visible()
        return ann, socket, bob

    return sit


def run_until(visitor, name):
    """With the page's time stopped, steps it on until that button can be pressed."""
    for _ in range(100):
        if visitor.button(name).and_(visitor.page.locator(":not([aria-disabled=true])")).count():
            return
        visitor.page.clock.run_for(200)
    raise AssertionError(f"{name} never came")


def deal(*seats):
    for seat in seats:
        seat.between("bet", amount=10)
        seat.ready()


def test_a_move_ahead_is_chosen_taken_back_and_played_once(second):
    ann, socket, bob = second("ST H2 D9 S8 H3 DT  C4 C5")
    deal(socket, bob)
    expect(ann.button(PLAN)).to_be_visible()
    ann.expect_moves()
    ann.press(PLAN)
    ann.expect_moves("Hit ahead", "Stand ahead", "Double ahead", "Surrender ahead")
    cell = ann.middle_of("Hit ahead")
    ann.press("Double ahead", "Will double ✓")
    expect(ann.button("Double ahead")).to_be_visible()
    ann.press("Hit ahead")
    expect(ann.detail).to_have_text("Tap it again to take it back.")
    expect(ann.button("Will hit ✓")).to_be_enabled()
    assert ann.layout_faults() == []

    # The tap that would have taken the choice back comes just after it was played.
    ann.stop_time()
    bob.move("stand")
    ann.expect_cards(1, "H2 H3 C4")
    ann.page.clock.run_for(900)
    expect(ann.button("Hit")).to_be_visible()
    ann.page.mouse.click(*cell)
    assert ann.commands() == ["move_ahead"] * 3
    run_until(ann, "Hit")
    assert ann.middle_of("Hit") == cell


def test_a_finger_that_came_down_ahead_of_my_turn_makes_no_move(second):
    ann, socket, bob = second("ST H2 D9 S8 H3 DT")
    deal(socket, bob)
    ann.press(PLAN)
    ann.page.mouse.move(*ann.middle_of("Double ahead"))
    ann.page.mouse.down()
    bob.move("stand")
    expect(ann.button("Double")).to_be_enabled()
    ann.page.mouse.up()
    assert ann.commands() == []


def test_nothing_can_be_chosen_once_my_turn_is_over(server, visit):
    players = [server.player(name) for name in ("Bob", "Ann", "Cy")]
    links = players[0].host(preset="vegas")
    server.stack("ST HT CT D9 S8 H8 C8 DT")
    seats = [player.sit(links["key"]) for player in players]
    deal(*seats)
    ann = visit(links["url"], player=players[1])
    expect(ann.button(PLAN)).to_be_visible()
    seats[0].move("stand")
    ann.press("Stand")
    expect(ann.prompt).to_contain_text("Cy")
    ann.expect_moves()
    expect(ann.button(PLAN)).to_be_hidden()


def test_sitting_out_leaves_a_move_ahead_in_sight_to_be_taken_back(second):
    ann, socket, bob = second("ST H2 D9 S8 H3 DT")
    deal(socket, bob)
    ann.press(PLAN, "Double ahead", "Menu", "Sit out")
    for told in (ann.detail, ann.notice):
        expect(told).to_have_text("This hand is still played. You sit out from the next round.")
    expect(ann.button(KEEP)).to_have_count(0)
    ann.press("Will double ✓")
    expect(ann.button("Sit back in")).to_be_visible()
    bob.move("stand")
    expect(ann.prompt).to_have_text("Your turn: you have 5")


@pytest.mark.long
def test_my_bet_is_repeated_once_the_result_was_in_sight_and_after_a_reload(second):
    ann, socket, bob = second("HT DT H9 D7  ST DT S9 D7  CT DT C9 D7")
    bob.do("leave")
    ann.press("Add 25", "Add 5", "Bet 30")
    expect(ann.button("Stand")).to_be_enabled()
    ann.press(KEEP)
    ann.page.reload()
    expect(ann.button(STOP)).to_be_visible()
    ann.stop_time()
    socket.move("stand")
    run_until(ann, "Bet 30 again")
    ann.page.clock.run_for(2500)
    ann.page.evaluate(HIDDEN, True)
    ann.page.clock.run_for(2500)
    ann.page.evaluate(HIDDEN, False)
    ann.page.clock.run_for(2500)
    # A bet that is being changed is not sent either.
    ann.press("Add 5")
    ann.page.clock.run_for(4500)
    assert ann.commands() == ["bet", "ready"]

    ann.press("Undo")
    run_until(ann, "Stand")
    assert socket.sync()["round"] == 2
    assert socket.seat["hands"][0]["bet"] == 30
    ann.press(STOP)
    socket.move("stand")
    run_until(ann, "Bet 30 again")
    ann.page.clock.run_for(5000)
    assert ann.commands() == ["bet", "ready", "ready", "unready"]


@pytest.mark.parametrize(
    ("cause", "why"),
    [
        (lambda ann, bob: ann.do("sit_out"), "you are sitting out"),
        (lambda ann, bob: ann.do("leave"), "you have no seat"),
        (lambda ann, bob: ann.between("bet", amount=0), "you took your bet back"),
        (lambda ann, bob: bob.do("configure", rules={"decks": 2}), "the game has changed"),
        (lambda ann, bob: (bob.between("deal"), ann.move("stand")), "you cannot cover your bet"),
    ],
    ids=["sit out", "leave", "take back", "rules", "short"],
)
def test_repeating_says_why_it_stopped(second, cause, why):
    ann, socket, bob = second("HT DT H7 D9", rules={"starting_chips": 700})
    ann.bet(500)
    expect(ann.button("500 placed")).to_be_visible()
    ann.press(KEEP)
    cause(socket, bob)
    expect(ann.notice).to_have_text(f"Stopped dealing you in: {why}.")
    expect(ann.button(STOP)).to_have_count(0)


def test_a_late_heard_double_tap_starts_repeating_and_a_time_out_ends_it(server, visit):
    server.stack("HT DT H7 D9")
    host = server.player("Bob")
    links = host.host(preset="vegas", turn_seconds=1)
    bob = host.sit(links["key"])
    ann = visit(links["url"], prepare=as_a_regular).sit_down("Ann")
    ann.press("Bet 5")
    expect(ann.button("5 placed")).to_be_visible()
    x, y = ann.middle_of(KEEP)
    browser, now = ann.context.new_cdp_session(ann.page), time.time()
    for at in (now, now + 0.15):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
            browser.send("Input.dispatchMouseEvent", tap)
        expect(ann.button(STOP)).to_be_enabled()

    bob.between("deal")
    expect(ann.notice).to_have_text("Stopped dealing you in: you ran out of time.")
    expect(ann.button(KEEP)).to_be_visible()
    assert ann.layout_faults() == []


def test_repeating_does_not_run_on_unattended(second):
    ann, socket, bob = second(preset="showdown")
    bob.do("leave")
    expect(ann.button("Deal me in")).to_be_enabled()
    ann.press(KEEP)
    for _ in range(200):
        if ann.button(KEEP).count():
            break
        ann.page.clock.run_for(1000)
    expect(ann.notice).to_have_text("Stopped dealing you in: you did nothing for 5 rounds.")
    assert socket.sync()["round"] == 7


@pytest.mark.parametrize("screen", [PHONE, SMALL_LANDSCAPE], ids=["upright", "sideways"])
def test_a_bet_is_doubled_and_undone_step_by_step(second, screen):
    ann, *_ = second()
    ann.page.set_viewport_size(screen)
    ann.press("Add 25", "Add 25", "Bet 50", "Double the bet")
    expect(ann.button("Change to 100")).to_be_visible()
    ann.field("Your bet").click()
    ann.page.keyboard.type("120")
    ann.press("Add 25", "Add 500")
    expect(ann.notice).to_have_text("The largest bet here is 500.")
    assert ann.layout_faults() == []
    for label in ("Change to 145", "Change to 120", "Change to 100", "50 placed"):
        ann.press("Undo")
        expect(ann.button(label)).to_be_visible()
    expect(ann.button("Undo")).to_be_hidden()
