import pytest
from playwright.sync_api import expect

from tests.browser.support.crowd import deal_busy_table, deal_crowded_table
from tests.browser.support.visitor import DESKTOP, LANDSCAPE, PHONE, SMALL_LANDSCAPE, TELEVISION
from tests.support.made_up_languages import MADE_UP, TRANSLATIONS


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", *MADE_UP, *TRANSLATIONS])
def test_seven_seats_of_four_hands_stay_readable_on_every_screen(server, visit, language):
    links, seats = deal_crowded_table(server)
    greta = visit(links["url"], player=seats[-1].player, language=language)
    watcher = visit(links["watch_url"], screen=TELEVISION, language=language)

    def check_every_screen():
        for screen in (PHONE, LANDSCAPE, DESKTOP):
            greta.page.set_viewport_size(screen)
            expect(greta.page.locator("#company")).to_be_visible(visible=screen is DESKTOP)
            assert greta.layout_faults() == [], screen
        assert watcher.layout_faults() == []

    for visitor in (greta, watcher):
        expect(visitor.page.locator(".seat .hand")).to_have_count(28)
    greta.expect_moves("Hit", "Stand", "Double")
    check_every_screen()

    greta.press("Stand")
    expect(greta.prompt).to_have_text(greta.said("You win 270."))
    expect(watcher.page.locator(".seat .outcome")).to_have_count(28)
    check_every_screen()


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(tag, marks=pytest.mark.long) for tag in MADE_UP)]
)
def test_insurance_splits_notes_a_notice_and_a_hint_fit_a_small_phone(server, visit, language):
    links, seats = deal_busy_table(server)
    last = visit(links["url"], player=seats[-1].player, language=language)

    def check(screens=(LANDSCAPE, SMALL_LANDSCAPE, PHONE)):
        for screen in screens:
            last.page.set_viewport_size(screen)
            assert last.layout_faults() == [], screen

    notes = ["Insured", "Sitting out", "Leaving", "Offline", "Offline", "Insured", "Insured"]
    expect(last.page.locator(".note")).to_have_text([*map(last.said, notes)])
    seats[0].do("lock")
    expect(last.notice).to_have_text(last.said("The host locked the seats."))
    check()

    last.press("Hint")
    expect(last.page.locator(".advised > span")).to_have_text(last.said("Stand"))
    check([LANDSCAPE, PHONE])

    last.press("Hint", "Hit")
    expect(last.prompt).to_have_text(last.said("You lose 1,187.5."))
    expect(last.my_seat.locator(".stack")).to_be_visible()
    check()


def test_each_button_keeps_its_place_whatever_else_is_on_offer(server, visit):
    server.stack("S2 HT D2 H7  C3")
    ann = visit(server.player("Host").host(preset="vegas")["url"]).sit_down("Ann")
    dock = ann.page.locator("#dock").bounding_box()
    ann.press("Bet 5")
    ann.expect_moves("Hit", "Stand", "Double", "Split", "Surrender")
    places = [ann.button(name).bounding_box() for name in ("Hit", "Stand")]
    ann.press("Hit")
    ann.expect_moves("Hit", "Stand")
    assert [ann.button(name).bounding_box() for name in ("Hit", "Stand")] == places
    assert ann.page.locator("#dock").bounding_box() == dock
