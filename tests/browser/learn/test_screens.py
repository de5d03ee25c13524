"""Every screen of the trainer fits, in every language, and passes an audit."""

import pytest
from playwright.sync_api import expect

from tests.browser.learn.learner import Learner
from tests.browser.support.axe import audit, with_axe
from tests.browser.support.languages import in_each_language
from tests.browser.support.visitor import DESKTOP, PHONE, SMALL_LANDSCAPE
from tests.support.made_up_languages import LONG, MADE_UP

SPILT = """() => [...document.querySelectorAll("button, #verdict, #felt, dialog, .lesson")]
  .filter((part) => part.checkVisibility() && part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.textContent)"""


@pytest.mark.long
@pytest.mark.parametrize(("screen", "language"), [(SMALL_LANDSCAPE, LONG), (DESKTOP, "en")])
def test_other_shapes_of_screen_fit(learn, screen, language):
    walk(learn(screen=screen, language=language))


@in_each_language(*MADE_UP)
def test_every_screen_fits_a_phone(learn, language):
    walk(learn(language=language))


def walk(ann):
    def check(is_a_sheet=False):
        expect(ann.page.locator(".tap-shield")).to_have_count(0)
        assert ann.page.evaluate(SPILT) == []
        assert (ann.visitor.text_faults() if is_a_sheet else ann.visitor.layout_faults()) == []

    check()
    ann.page.locator("#today").click()
    ann.wait()
    check()
    ann.press("Got it")
    ann.answer()
    check()
    ann.answer(rightly=False)
    check()
    ann.press("Leave the drill")
    check()
    for opener in "#one-drill", "#my-chart", "#rules":
        ann.page.locator(opener).click()
        expect(ann.visitor.sheet).to_be_visible()
        check(is_a_sheet=True)
        ann.page.keyboard.press("Escape")


@pytest.mark.long
def test_large_text_makes_room_for_the_whole_verdict(learn):
    ann = learn()
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert ann.page.evaluate(SPILT) == []
    ann.start()
    ann.answer(rightly=False)
    assert ann.verdict.evaluate("(line) => line.scrollHeight - line.clientHeight") <= 1
    assert ann.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.long
def test_every_screen_passes_an_audit(server, visit):
    ann = visit(f"{server.url}/learn", prepare=with_axe)
    expect(ann.button("Today's ten minutes")).to_be_visible()
    audit(ann)
    for name in "Today's ten minutes", "Got it", None:
        ann.press(name or Learner(ann, server).right_and_wrong()[1].title())
        expect(ann.page.locator("#moves")).to_have_attribute("aria-disabled", "false")
        audit(ann)
    ann.press("Leave the drill")
    audit(ann)
    for name in "Choose a drill", "My progress", "Rules: Vegas blackjack":
        audit(ann, name)
        ann.press("Close")
