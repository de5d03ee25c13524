"""A hand as a question, and its verdict."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.learn.learner import MOVES, Learner

KEYS = {"hit": "h", "stand": "s", "double": "d", "surrender": "u"}
RECORD_SPOKEN = """window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.closest?.("[role=log], [role=status], [role=alert], [aria-live]"))
      spoken.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { subtree: true, childList: true });"""


def with_mistakes(*mistakes):
    return lambda page: page.add_init_script(
        f"localStorage['upcard.mistakes'] ??= {json.dumps(json.dumps(mistakes))}"
    )


def mistake(preset, cards, dealer, move):
    hands = {"cards": cards.split(), "dealer": dealer.split()}
    return {"preset": preset, "rules": {}, "move": move, **hands}


def test_i_answer_first_and_only_a_wrong_answer_waits_with_its_reason_and_cost(learn):
    ann = learn()
    assert len(ann.visitor.controls()) == 8
    ann.start()
    expect(ann.verdict).to_be_empty()
    assert ann.page.locator("#moves button").count() == len(MOVES)

    first, (right, _) = ann.cards(), ann.right_and_wrong()
    ann.answer()
    assert ann.cards() != first
    expect(ann.verdict).to_contain_text(f"Right: {right.title()}, with hard")

    second, (right, wrong) = ann.cards(), ann.right_and_wrong()
    ann.answer(rightly=False)
    ann.wait(30_000)
    assert ann.cards() == second
    cost = rf"{wrong.title()} costs [\d.]+ chips? for each 100 bet\.$"
    expect(ann.verdict).to_have_text(
        re.compile(rf"^No, the right move is {right.title()}\..+\. {cost}")
    )
    ann.press("Next")
    expect(ann.verdict).to_be_empty()
    assert ann.cards() != second


def test_a_double_tap_answers_no_other_question_and_skips_no_verdict(learn):
    ann = learn()
    ann.start()

    def taps(name, *gaps):
        spot = ann.visitor.middle_of(name)
        ann.page.mouse.click(*spot)
        for gap in gaps:
            ann.wait(gap)
            ann.page.mouse.click(*spot)
        ann.wait()

    taps(ann.right_and_wrong()[0].title(), 200, 400)
    expect(ann.verdict).to_have_class("right past")
    taps(ann.right_and_wrong()[1].title(), 400)
    expect(ann.verdict).to_have_class("wrong")
    taps("Next", 400)
    expect(ann.verdict).to_be_empty()

    # The way to the lobby lies under this one.
    taps("Leave the drill", 100)
    ann.press("My progress")
    expect(ann.visitor.sheet.locator("td:not(.cell-unseen)")).to_have_count(2)


def test_keys_do_it_all_and_each_question_and_verdict_is_heard_once(learn):
    ann = learn(prepare=lambda page: page.add_init_script(RECORD_SPOKEN))

    def keys(*names):
        for name in names:
            ann.page.keyboard.press(name)
            ann.wait()

    keys("Tab", "Tab", "Tab", "Enter", "Enter")
    keys(KEYS[ann.right_and_wrong()[0]])
    # Enter is held down on the wrong move, and so also on Next.
    ann.button(ann.right_and_wrong()[1]).focus()
    for _ in range(3):
        ann.page.keyboard.down("Enter")
        ann.wait()
    ann.page.keyboard.up("Enter")
    expect(ann.visitor.button("Next")).to_be_focused()
    keys("Space")
    expect(ann.page.get_by_role("group", name="Your answer")).to_be_focused()
    keys("Escape")
    expect(ann.page.locator("#today")).to_be_focused()

    question = r"You have \d+: .+ of \w+ and .+ of \w+\. The dealer shows .+ of \w+\. Your move\?"
    expected = ["Hit or stand.+", question, "Right: .+", question, "No, .+ 100 bet.", question]
    spoken = ann.page.evaluate("spoken")
    assert len(spoken) == len(expected), spoken
    assert all(map(re.fullmatch, expected, spoken)), spoken


def test_mistakes_from_tables_come_first_under_their_own_rules_and_count_as_missed(learn):
    ann = learn(
        prepare=with_mistakes(
            mistake("no-such-game", "S9 H7", "DK", "hit"),
            mistake("european", "S8 H8", "DK", "hit"),
            mistake("vegas", "SK H6", "CA D4", "surrender"),
        ),
        outages=True,
    )
    expect(ann.home).to_contain_text("2 hands from your tables come first.")
    ann.press("My progress")
    expect(ann.visitor.sheet.locator("td.cell-missed b")).to_have_text("Rh")
    ann.press("Close")
    ann.start()
    assert ann.cards() == [["DK"], ["S8", "H8"]]
    expect(ann.felt).to_contain_text("From your table: European blackjack.")
    expect(ann.button("surrender")).to_have_count(0)
    ann.play_by("european")
    ann.answer()

    assert ann.cards() == [["CA"], ["SK", "H6"]]
    ann.play_by("vegas")
    ann.answer()
    ann.press("Leave the drill")
    expect(ann.home).not_to_contain_text("first")
    ann.press("My progress")
    expect(ann.visitor.sheet.locator("td.cell-learning b")).to_have_text("Rh")


@pytest.mark.long
def test_the_mistakes_of_a_real_review_are_asked_with_their_very_cards(server, visit):
    server.stack("S6 HA D5 H9")
    ann = visit(server.player("Host").host(preset="vegas")["url"]).sit_down("Ann")
    ann.bet(10)
    ann.press("Insure for 5", "Stand", "Review")
    ann.page.locator("#advice button").click()
    for _ in range(2):
        ann.button("Add to my drill").first.click()

    ann.page.goto(f"{server.url}/learn#today")
    for question, move in ("An ace is up. Insurance?", "No insurance"), ("You have 11", "Hit"):
        expect(ann.prompt).to_contain_text(question)
        assert Learner(ann, server).cards() == [["HA"], ["S6", "D5"]]
        ann.press(move)
        expect(ann.page.locator("#spoken")).to_contain_text(f"Right: {move}")


@pytest.mark.long
def test_a_deviation_shows_the_true_count_and_its_verdict_gives_the_index(learn):
    ann = learn()
    ann.press("Choose a drill")
    ann.start(".drill:has-text('Deviations')")
    for _ in range(12):
        shown = re.search(r"The true count is (\S+)\.", ann.felt.inner_text())[1]
        pressed = ann.page.locator("#moves [data-do]:not(.unavailable)").first
        label = pressed.locator("span").inner_text()
        pressed.click()
        verdict = ann.verdict.text_content().replace("\N{MINUS SIGN}", "-")
        right = re.match(r"(?:Right: |No, the right move is )([\w ]+)", verdict)[1]
        above, index = re.search(r"\.(\w+)[\w ]* from a true count of (-?\d+)", verdict).groups()
        reached = int(shown.replace("\N{MINUS SIGN}", "-")) >= int(index)
        assert (right == above) == reached, (shown, verdict)
        assert verdict.startswith("Right") == (right == label)
        ann.wait()
        if right != label:
            ann.press("Next")


@pytest.mark.long
@pytest.mark.parametrize(("game", "hands"), [("Open blackjack", 2), ("Solo 21", 1)])
def test_games_without_an_upcard_are_asked_as_they_are_played(learn, game, hands):
    ann = learn()
    ann.press("Rules: Vegas blackjack")
    ann.visitor.field("Game").select_option(label=game)
    ann.press("Save")
    expect(ann.visitor.sheet).to_be_hidden()
    ann.start()
    assert [len(cards) > 1 for cards in ann.cards()] == [True] * hands
    ann.visitor.expect_moves("Hit", "Stand")
    ann.button("hit").click()
    expect(ann.verdict).not_to_be_empty()
    ann.press("Leave the drill", "My progress")
    expect(ann.visitor.sheet.locator("td:not(.cell-unseen)")).to_have_count(1)
