"""A press answers what was on the screen when the finger came down, or nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.relay import through
from tests.browser.support.visitor import DESKTOP, PHONE, SMALL_LANDSCAPE, with_clock


@pytest.fixture
def seated(server, visit):
    """Ann's page at a table with chips, and a socket of hers by which a test can act for her."""

    def sit(cards="", prepare=None, **options):
        player = server.player("Ann")
        links = player.host(**{"preset": "vegas", "turn_seconds": 120} | options)
        server.stack(cards)
        socket = player.sit(links["key"])
        ann = visit(links["url"], player=player, prepare=prepare, has_touch=True)
        expect(ann.button("Bet 5")).to_be_enabled()
        return ann, socket, links

    return sit


@pytest.mark.parametrize(
    ("moves", "then"), [([], "Bet 300 again"), (["split"], "Hit")], ids=["bet", "next hand"]
)
def test_a_tap_just_after_the_clock_runs_out_presses_nothing(seated, moves, then):
    frames = []

    def until_the_time_out(frame):
        over = any(e["type"] == "timeout" for one in frames for e in one.get("events", ()))
        frames.append(frame)
        return [] if over and "seq" in frame else [frame]

    def prepare(page):
        with_clock(page)
        through(until_the_time_out)(page)
        page.add_init_script(COUNT_COMMANDS)

    ann, socket, _ = seated("S8 H9 D8 S2", prepare, preset="vegas", turn_seconds=2)
    hit = ann.middle_of("Bet 5")
    ann.stop_time()
    socket.between("bet", amount=300)
    socket.ready()
    for move in moves:
        socket.move(move)
    socket.wait_for(lambda: any(e["type"] == "timeout" for e in socket.latest["state"]["events"]))
    # The page catches up at once, as if the time-out and what follows it came together.
    expect(ann.page.locator("html[data-timed-out]")).to_have_count(1)
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.button(then)).to_be_visible()

    for _ in range(2):
        ann.page.clock.run_for(500)
        ann.page.touchscreen.tap(hit[0] / 2, hit[1])
    assert ann.page.evaluate("commands") == []
    expect(ann.detail).to_contain_text("You ran out of time.")
    ann.page.clock.run_for(250)
    expect(ann.button(then)).to_be_enabled()


# A routed socket reports nothing to the test, so the page itself keeps the count.
COUNT_COMMANDS = """
window.commands = [];
const { stringify, parse } = JSON;
JSON.stringify = (value) => (value?.do && value.id && commands.push(value.do), stringify(value));
JSON.parse = (text) => {
  if (`${text}`.includes('"timeout"')) document.documentElement.dataset.timedOut = "";
  return parse(text);
};
"""


def test_a_finger_that_came_down_on_one_hand_does_not_hit_the_next(seated):
    ann, socket, _ = seated("S8 H6 D8 HT  C3 CT")
    ann.press("Bet 5", "Split")
    expect(ann.prompt).to_have_text("Hand 1: you have 11")
    ann.page.mouse.move(*ann.middle_of("Hit"))
    ann.page.mouse.down()
    socket.move("stand")
    expect(ann.prompt).to_have_text("Hand 2: you have 18")
    expect(ann.button("Hit")).to_be_enabled()
    ann.page.mouse.up()
    assert ann.commands() == ["bet", "ready", "split"]


def test_no_bet_is_offered_until_the_result_is_on_the_felt(seated):
    ann, *_ = seated("ST H2 D2 H4  C3 C5 C6", rules={"starting_chips": 700})
    ann.bet(500)
    expect(ann.button("Stand")).to_be_enabled()
    ann.page.evaluate("""() => {
      window.early = [];
      const dock = document.querySelector("#dock");
      new MutationObserver(() => {
        if (!dock.innerText.includes("You lose")) early.push(dock.innerText);
      }).observe(dock, { subtree: true, childList: true, attributes: true });
    }""")
    ann.press("Stand")
    expect(ann.button("Bet 5")).to_be_visible()
    early = ann.page.evaluate("early")
    assert any("The dealer plays" in text for text in early)
    assert [text for text in early if "Bet" in text] == []


def test_chips_add_up_and_a_placed_bet_is_taken_back(server, seated):
    ann, socket, links = seated("ST H9 C7 S6", rules={"max_bet": 2000, "starting_chips": 1100})
    bob = server.player("Bob").sit(links["key"])
    ann.press("Add 25", "Add 100", "Bet 125", "Take back 125")
    expect(ann.button("Bet 5")).to_be_enabled()
    socket.sync()
    assert (socket.seat["ready"], socket.seat["next_bet"]) == (False, 0)

    for typed, label in [("٢٥", "Bet 25"), ("1.000", "Bet 1,000"), ("7,5", "Bet 5 to 1,100")]:
        ann.field("Your bet").fill(typed)
        expect(ann.button(label)).to_be_visible()
    ann.field("Your bet").fill("1 000")
    ann.press("Add 500")
    expect(ann.notice).to_have_text("You have only 1,100 chips.")
    expect(ann.button("Bet 1,100")).to_be_enabled()

    bob.between("bet", amount=10)
    bob.ready()
    socket.between("deal")
    expect(ann.notice).to_have_text("This round was dealt without you.")
    expect(ann.my_seat.locator(".stack")).to_have_text("1,100")


@pytest.mark.long
def test_take_back_is_clear_of_every_button_that_places_a_bet(server, seated):
    ann, _, links = seated()
    server.player("Bob").sit(links["key"])
    for screen in (PHONE, SMALL_LANDSCAPE, DESKTOP):
        ann.page.set_viewport_size(screen)
        # A knock-out's one-tap bets fill all of this.
        bets = ann.page.locator("#moves").bounding_box()
        ann.press("Bet 5")
        expect(ann.button("Take back 5")).to_be_enabled()
        back = ann.button("Take back 5").bounding_box()
        assert back["y"] + back["height"] <= bets["y"]
        assert ann.layout_faults() == []
        ann.press("Take back 5")
        expect(ann.button("Bet 5")).to_be_visible()


def test_leaving_with_chips_staked_asks_first_and_then_shows_the_result(server, seated):
    ann, _, links = seated("ST H9 C7 SK HT CT")
    bob = server.player("Bob").sit(links["key"])
    ann.bet(50)
    bob.between("bet", amount=10)
    bob.ready()
    expect(ann.button("Hit")).to_be_enabled()

    ann.press("Menu", "Go to the lobby")
    expect(ann.sheet).to_contain_text("You have 50 chips on the table")
    ann.press("Cancel", "Menu", "Leave my seat")
    expect(ann.sheet).to_contain_text("You have 50 chips on the table")
    assert ann.commands() == ["bet", "ready"]
    ann.press("Leave my seat")
    expect(ann.button("Keep my seat")).to_be_visible()

    bob.move("stand")
    expect(ann.prompt).to_have_text("You win 50.")
    ann.expect_cards(0, "ST SK")
    expect(ann.seat(0).locator(".outcome, .net, .note")).to_have_text(["+50", "Left", "Win"])
    expect(ann.page.locator("#announcer p", has_text=": Win")).to_have_text(
        ["You: Win", "\u2068Bob\u2069: Win"]
    )
    expect(ann.button("Sit down")).to_be_enabled()


def double_tap(visitor, name):
    """Gives the spot."""
    visitor.button(name).scroll_into_view_if_needed()
    visitor.button(name).click(trial=True)
    spot = visitor.middle_of(name)
    for _ in range(2):
        visitor.page.touchscreen.tap(*spot)
    return spot


BENEATH = (
    """([x, y]) => document.elementsFromPoint(x, y).find((e) => e.matches("button"))?.innerText"""
)
# A shield lasts as long as its animation, and a busy machine may take longer over two taps.
HOLD_SHIELDS = """addEventListener("animationend", (end) => end.stopPropagation(), true)"""


def test_a_second_tap_presses_nothing_that_a_sheet_brings_or_uncovers(seated):
    ann, *_ = seated()
    ann.press("Menu", "The table")
    expect(ann.page.locator(".tap-shield")).to_have_count(0)
    ann.page.evaluate(HOLD_SHIELDS)
    double_tap(ann, "Close the table")
    expect(ann.sheet).to_contain_text("for good")

    # With the sheet at the foot of the screen, Cancel lies over a button that bets.
    ann.sheet.evaluate("(sheet) => { sheet.style.marginBottom = 0 }")
    spot = double_tap(ann, "Cancel")
    expect(ann.sheet).to_have_count(0)
    assert ann.page.evaluate(BENEATH, spot) == "Bet 5"
    assert ann.commands() == []


@pytest.mark.long
def test_a_second_tap_on_rematch_does_not_open_the_lesson(server, visit):
    host = server.player("Ann")
    # Or the offer of a code would push Rematch down.
    host.post("/api/me/recovery")
    links = host.host(preset="classic", rounds=1, wait_for_host=True)
    socket = host.sit(links["key"])
    server.stack("SA H9 SK H8")
    socket.do("start")
    socket.ready()
    ann = visit(links["url"], player=host, has_touch=True, prepare=with_clock)
    spot = ann.middle_of("Rematch")
    ann.page.evaluate(HOLD_SHIELDS)
    ann.stop_time()
    ann.page.touchscreen.tap(*spot)
    expect(ann.page.locator(".newcomer")).to_be_visible()
    assert "New to blackjack" in ann.page.evaluate(BENEATH, spot)
    assert (
        ann.page.evaluate("(at) => document.elementFromPoint(...at).className", spot)
        == "tap-shield"
    )


def test_a_double_tap_on_chat_leaves_it_open(seated):
    ann, *_ = seated()
    ann.page.evaluate(HOLD_SHIELDS)
    double_tap(ann, "Chat")
    expect(ann.page.locator("#company")).to_be_visible()


def test_shortcuts_follow_the_keys_on_a_russian_layout(seated):
    ann, *_ = seated("S5 HT S6 H8  S2")
    ann.press("Bet 5")
    expect(ann.button("Hit")).to_be_enabled()
    ann.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'р', code: 'KeyH' }))")
    ann.expect_cards(0, "S5 S6 S2")


def test_a_move_that_is_not_on_offer_stays_and_says_why(seated):
    ann, socket, _ = seated("S5 HT S6 H8  S2")
    ann.press("Bet 5")

    def why_not(move):
        expect(ann.button("Hit")).to_be_enabled()
        expect(ann.button(move)).to_be_disabled()
        ann.button(move).click(force=True)
        return ann.notice.inner_text()

    assert why_not("Split") == "You can split only two cards of equal value."
    socket.move("hit")
    ann.expect_moves("Hit", "Stand")
    assert why_not("Double") == "You can double only with two cards."
    ann.press("Menu", "The game")
    expect(ann.button("Change the game")).to_be_disabled()
    expect(ann.button("Change the game")).to_contain_text("After this round")
    socket.move("stand")
    expect(ann.button("Change the game")).to_be_enabled()
