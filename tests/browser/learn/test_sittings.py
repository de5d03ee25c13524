"""Today's ten minutes, testing out, and what they leave behind."""

import re

import pytest
from playwright.sync_api import expect

MINUTE = 60_000


def figure(learner):
    return float(learner.home.locator(".the-figure b").inner_text())


def test_the_ten_minutes_wait_for_me_survive_a_reload_and_end_with_a_summary(learn):
    ann = learn()
    ann.start()
    expect(ann.left).to_have_text("9:58 left")
    ann.set_hidden(True)
    ann.page.clock.fast_forward(5 * MINUTE)
    ann.set_hidden(False)
    ann.wait()
    expect(ann.left).to_have_text("9:57 left")
    # A minute after the last sign of life, the learner has gone.
    ann.page.clock.fast_forward(5 * MINUTE)
    expect(ann.left).to_have_text("8:58 left")
    ann.answer()

    ann.page.reload()
    expect(ann.left).to_have_text("8:58 left")
    ann.wait()
    expect(ann.felt.locator(".lesson")).to_have_count(0)
    for _ in range(9):
        ann.read_any_lesson()
        ann.page.clock.fast_forward(MINUTE)
        ann.answer()
    expect(ann.felt).to_contain_text("That was your ten minutes")
    expect(ann.felt).to_contain_text("You answered 10 questions today.")
    ann.press("Got it")
    expect(ann.page.locator("#today")).to_contain_text("Done for today")

    yesterdays = figure(ann)
    ann.page.clock.fast_forward(24 * 60 * MINUTE)
    expect(ann.page.locator("#today")).to_have_text("Today's ten minutes")
    ann.start()
    ann.answer()
    ann.press("Leave the drill", "My progress")
    expect(ann.visitor.sheet.locator("figcaption")).to_have_text(
        f"From {yesterdays:g} on 1 Mar 2027, to {figure(ann):g} now."
    )


def test_back_leaves_a_sheet_then_a_drill_and_only_then_the_page(server, learn):
    ann = learn(prepare=lambda page: page.goto(f"{server.url}/j"))
    ann.page.locator("#today").click()
    ann.wait()
    ann.press("New to blackjack? Learn it in a minute")
    expect(ann.visitor.sheet).to_contain_text("You play against the dealer.")

    ann.page.go_back()
    expect(ann.visitor.sheet).to_be_hidden()
    expect(ann.felt).to_be_visible()
    ann.page.reload()
    expect(ann.felt).to_contain_text("Hit or stand")
    ann.page.go_back()
    expect(ann.home).to_be_visible()
    expect(ann.page).to_have_url(f"{server.url}/learn")
    ann.page.go_back()
    expect(ann.page).to_have_url(f"{server.url}/j")


@pytest.mark.long
def test_my_chart_marks_what_i_answered_and_hides_the_other_moves_until_i_ask(learn):
    ann = learn()
    ann.start()
    ann.answer()
    ann.answer(rightly=False)
    ann.press("Leave the drill", "My progress")
    chart = ann.visitor.sheet.get_by_role("table")
    signs = chart.locator("td:not(.cell-unseen)").evaluate_all(
        "(cells) => cells.map((cell) => getComputedStyle(cell, '::after').content[1])"
    )
    assert sorted(signs) == ["✓", "✗"]
    expect(chart.get_by_role("cell", name=re.compile("learnt|missed"))).to_have_count(2)
    expect(chart.locator("td b:visible")).to_have_count(2)
    ann.visitor.field("Show the moves that I have not met").check()
    expect(chart.locator("td b:visible")).to_have_count(340)


@pytest.mark.long
def test_someone_who_knows_the_chart_tests_out_and_meets_no_lesson(learn):
    ann = learn()
    ann.start("#test-out")
    asked = int(ann.left.inner_text().split()[0])
    assert asked < 150
    for _ in range(asked):
        ann.answer()
    expect(ann.felt).to_contain_text("You know the chart")
    ann.press("Got it")
    assert figure(ann) == 0
    expect(ann.home).to_contain_text("340 of 340 hands learnt")
    ann.press("Rules: Vegas blackjack")
    ann.visitor.field("Game").select_option("european")
    ann.press("Save")
    expect(ann.home).to_contain_text(re.compile(r"[12]\d\d of 3\d\d hands learnt"))
    ann.page.locator("#today").click()
    expect(ann.button("hit")).to_be_visible()


@pytest.mark.long
def test_the_path_leads_a_beginner_through_each_lesson_in_turn(learn):
    ann = learn()
    ann.press("Choose a drill")
    ann.page.locator(".drill:has-text('Strategy')").click()
    ann.wait()
    lessons = []
    for _ in range(200):
        lessons += ann.felt.locator("h2").all_inner_texts()
        if "Insurance" in lessons:
            break
        ann.read_any_lesson()
        ann.answer()
    steps = "Hit or stand,12 to 16,Doubling,Surrender,Hands with an ace,Pairs,Insurance"
    assert lessons == steps.split(",")


@pytest.mark.long
def test_house_rules_change_the_questions_and_are_kept(learn):
    ann = learn()
    ann.press("Rules: Vegas blackjack")
    expect(ann.visitor.field("Game")).not_to_contain_text("Poker")
    ann.visitor.sheet.get_by_text("House rules").click()
    ann.visitor.sheet.get_by_label(re.compile("surrender", re.IGNORECASE)).uncheck()
    ann.press("Save")
    expect(ann.visitor.sheet).to_be_hidden()
    ann.page.reload()
    expect(ann.visitor.button("Rules: Vegas blackjack, house rules")).to_be_visible()
    ann.start()
    expect(ann.button("double")).to_be_visible()
    expect(ann.button("surrender")).to_have_count(0)


@pytest.mark.long
def test_the_ten_minutes_bring_in_counting_once_enough_hands_are_met(learn):
    ann = learn()
    ann.start("#test-out")
    for _ in range(30):
        ann.answer()
    ann.press("Leave the drill")
    ann.start()
    heading = ann.page.locator("#drill h1")
    expect(heading).to_have_text("Strategy")
    ann.page.clock.fast_forward(MINUTE)
    ann.answer()
    expect(heading).to_have_text("Running count")
    expect(ann.left).to_contain_text("left")
