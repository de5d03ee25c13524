"""What the other walks leave out, in each language. In a made-up one, any English fails a test."""

from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.crowd import NAMES, deal_party, seat_party
from tests.browser.support.languages import in_each_language
from tests.browser.support.visitor import DESKTOP, PHONE
from tests.browser.tv.test_tv import check_layout
from tests.support.made_up_languages import LONG, MADE_UP, RIGHT_TO_LEFT, TRANSLATIONS

SHEET_TOUR = (Path(__file__).parents[1] / "support/sheet_tour.js").read_text()
PLACES = """(all) => all.map((one) =>
  [one.dataset.card ?? one.dataset.seat, one.getBoundingClientRect().x])"""
# Those with the longest names.
POKER_HANDS = [
    "ST DT C7 D7 SK",
    "C2 D5 H7 C9 DK",
    "HT HJ HQ HK HA",
    "S3 H3 D3 C3 D2",
    "SQ DQ CQ H2 H4",
    "C6 D6 H6 CA DA",
    "S5 S6 S7 S8 S9",
]
AS_IF_TOO_OLD = """() => {
  for (const part of document.body.children)
    part.style.display = part.id === "too-old" ? "block" : "none";
}"""


def tour(visitor, openers):
    """Opens every sheet that these buttons lead to. Gives how many there were."""
    page = visitor.page
    page.evaluate(f"() => {{ window.tour = (\n{SHEET_TOUR})(true) }}")
    ways = [[index] for index in range(page.locator(openers).count())]
    titles, pressed = set(), set()
    while ways:
        way = ways.pop(0)
        sheet = page.evaluate("(given) => tour.follow(...given)", [openers, way])
        if sheet and sheet["title"] not in titles:
            titles.add(sheet["title"])
            assert page.evaluate("tour.faults()") + visitor.text_faults() == [], sheet["title"]
            labels = sheet["buttons"]
            ways += [[*way, index] for index, label in enumerate(labels) if label not in pressed]
            pressed.update(labels)
    return len(titles)


def read_and_press(visitor, *names):
    for name in names:
        expect(visitor.button(name)).to_be_enabled()
        assert visitor.text_faults() == [], name
        visitor.press(name)


def test_cards_and_seats_keep_their_sides_and_english_is_noticed(server, visit):
    links = server.player("Ann").host()
    seats = [server.player(name).sit(links["key"]) for name in ("Bo", "Cy")]
    server.stack("S5 D9 HT S6 C7 H8")
    for seat in seats:
        seat.ready()
    left, right = (visit(links["watch_url"], language=tag) for tag in ("en", RIGHT_TO_LEFT))
    for visitor in left, right:
        visitor.expect_cards(1, "D9 C7")

    def places(visitor):
        return visitor.page.locator("#felt :is(.card, .seat)").evaluate_all(PLACES)

    assert places(right) == places(left)
    menus = [visitor.button("Menu").bounding_box()["x"] for visitor in (left, right)]
    assert menus[1] < PHONE["width"] / 2 < menus[0]

    with right.page.expect_console_message():
        right.page.evaluate("document.querySelector('#detail').append('Place your bet')")
    assert right.errors.pop() == "Not from the catalogue: Place your bet"


@in_each_language(*MADE_UP)
def test_every_sheet_of_the_lobby_and_the_pages_of_a_wrong_link(own_server, visit, language):
    player = own_server.player("Ann")
    player.post("/api/me/recovery")
    links = player.host()
    own_server.stack("SA H9 SK H8")
    seat = player.sit(links["key"])
    seat.ready()
    ann = visit(own_server.url, player=player, language=language)
    expect(ann.page.locator("main table")).to_have_count(2)
    expect(ann.page.locator(".listing .name")).to_have_text([ann.said("Ann's table")] * 2)
    expect(ann.page.locator(".listing", has_text="Ann's")).to_have_count(0)
    assert ann.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert ann.text_faults() == []
    assert tour(ann, "body > header button, #host") >= 8

    seat.do("replace_links")
    for url in links["url"], f"{own_server.url}/t/wrong", f"{own_server.url}/j/AAAAAA":
        lost = visit(url, language=language, outages=True)
        expect(lost.page.get_by_text(lost.said("Go to the lobby"))).to_be_visible()
        assert lost.text_faults() == []
    lost.page.goto(own_server.url)
    lost.page.evaluate(AS_IF_TOO_OLD)
    expect(lost.page.locator("#too-old b")).to_be_in_viewport()
    assert lost.text_faults() == []


@in_each_language("en", *MADE_UP)
def test_an_evening_with_every_sheet_from_the_door_to_the_closed_table(server, visit, language):
    host, guest = server.player("Ann"), server.player("Bo")
    host.post("/api/me/recovery")
    links = host.host(preset="vegas", private=True, turn_seconds=120, rounds=2)
    ann = visit(links["url"], player=host, language=language).sit_down()
    as_host = host.join(links["key"])
    as_host.do("require_approval", on=True)

    def check(*presses):
        ann.press(*presses)
        assert ann.layout_faults() == [], presses

    bo = visit(links["url"], player=guest, language=language)
    bo.press("Ask to come in")
    expect(ann.button("Admit")).to_be_visible()
    assert bo.layout_faults() == []
    check("Admit")
    server.stack("ST D9 HA S6 C9 C7   SA D9 H9 SK C9 C8")
    ann.bet(25)
    expect(ann.button("Take back 25")).to_be_visible()
    check()
    bo.bet(10)
    expect(ann.button("Insure for 12.5")).to_be_visible()
    check()
    bo.press("No insurance")
    ann.press("No insurance")
    ann.expect_moves("Hit", "Stand", "Double", "Surrender")
    bo.press("Choose my move now")
    expect(bo.button("Stand ahead")).to_be_visible()
    assert bo.layout_faults() == []
    ann.press("Hint")
    expect(ann.page.locator("#advice button")).to_be_visible()
    check()
    ann.page.locator("#advice button").click()
    read_and_press(ann, "Close", "Stand")
    bo.press("Stand")
    expect(ann.prompt).to_have_text(ann.said("You lose 25."))
    check("Review")
    ann.page.locator("#advice button").click()
    ann.press("Close", "Menu", "Settings")
    ann.field("Practise counting").check()
    read_and_press(ann, "Close", "Check")
    ann.page.locator("#count .lines").last.click()
    read_and_press(ann, "Got it", "Menu", "History", "Replay round 1", "Next", "Live")

    as_host.do("add_bot")
    tourist = visit(links["url"], player=host, language=language)
    expect(tourist.page.locator("#mark .mark")).to_be_attached()
    assert tour(tourist, "body > header button") >= 15

    as_host.do("remove_bot", seat=2)
    for player in ann, bo:
        player.bet(10)
    bo.press("Stand")
    read_and_press(ann, "Share", "Close", "Menu", "Past evenings")
    ann.sheet.locator("summary").click()
    assert ann.text_faults() == []
    as_host.do("close")
    read_and_press(bo, "Past evenings")


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "screen"),
    [("ar", DESKTOP), *((tag, PHONE) for tag in (*MADE_UP, *TRANSLATIONS))],
)
def test_a_party_for_a_player_and_a_spectator(server, visit, language, screen):
    links, seats = seat_party(server)
    deal_party(server, seats, deciding=[0])
    ann = visit(links["url"], player=seats[0].player, language=language, screen=screen)
    watcher = visit(links["watch_url"], language=language, screen=screen)
    expect(ann.button("Hit")).to_be_enabled()
    assert ann.layout_faults() == []
    ann.press("Hit", "Stand")
    expect(ann.prompt).to_have_text(ann.said("You win 25."))
    expect(watcher.page.locator("#progress .symbol")).to_be_visible()
    assert ann.layout_faults() == watcher.layout_faults() == []
    read_and_press(watcher, "Follow a player")


@pytest.mark.long
@pytest.mark.parametrize("language", [LONG, *TRANSLATIONS])
def test_the_rules_and_the_felt_of_the_other_games(server, visit, language):
    host = server.player("Bo")
    ann = visit("about:blank", player=server.player("Ann"), language=language)
    for preset in "showdown", "solo", "open", "european":
        ann.page.goto(host.host(preset=preset)["url"])
        ann.sit_down().page.locator('[data-do="ready"]').click()
        expect(ann.my_seat.locator(".card").first).to_be_visible()
        # Only a wide felt has lettering.
        for screen in DESKTOP, PHONE:
            ann.page.set_viewport_size(screen)
            assert ann.text_faults() == [], preset
        ann.press("Menu", "Rules")
        ann.sheet.locator("summary").click()
        working = ann.sheet.get_by_text(ann.said("Working it out…"))
        expect(working).to_have_count(0, timeout=20_000)
        expect(ann.sheet.locator("details .prose > p").first).to_be_attached()
        assert ann.text_faults() == [], preset


@pytest.mark.long
@pytest.mark.parametrize("count", [2, 7])
@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_poker_hands_have_their_names_beside_their_results(server, visit, language, count):
    players = [server.player(name) for name in NAMES[:count]]
    links = players[0].host(preset="showdown")
    seats = [player.sit(links["key"]) for player in players]
    hands = [*POKER_HANDS[:count], "C4 D4 CJ DJ H8"]
    server.stack(" ".join(chain(*zip(*map(str.split, hands), strict=True))))
    ann = visit(links["url"], player=players[0], language=language)
    tv = visit(f"{server.url}/tv/{links['key']}", language=language, screen=DESKTOP)
    expect(tv.page.locator("#arrivals li")).to_have_count(count)
    expect(ann.my_seat).to_be_visible()
    for seat in seats:
        seat.ready()
    for screen, place in (ann, "#felt"), (tv, "#seats"):
        expect(screen.page.locator(f"{place} .outcome")).to_have_count(count)
    assert ann.layout_faults() == []
    check_layout(tv)
