import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.chromium import PLAIN_HTTP_HOST
from tests.browser.support.crowd import deal_crowded_table, deal_party, seat_party
from tests.browser.support.visitor import DESKTOP, TELEVISION, with_clock
from tests.support.made_up_languages import LONG, MADE_UP, RIGHT_TO_LEFT, TRANSLATIONS
from tests.support.waiting import until
from upcard.web.identity import COOKIE
from upcard.words import say

LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
NOTE_THE_REVEAL = """() => new MutationObserver(() => {
  if (!document.body.matches(".revealing")) return;
  const start = (part) => document.querySelector(part).getAnimations()[0].effect.getTiming().delay;
  window.revealed ??= [".place-3", ".place-2", ".place-1", "hgroup", "#standings ol"].map(start);
}).observe(document.body, { attributeFilter: ["class"] })"""
CODE = re.compile(r"^\w{3} \w{3}$")


def at_home(server):
    """The server's address as other devices on a home network would have it."""
    return f"http://{PLAIN_HTTP_HOST}:{server.port}"


def check_layout(tv):
    for screen in (TELEVISION, DESKTOP):
        tv.page.set_viewport_size(screen)
        assert tv.page.evaluate(LAYOUT_FAULTS) + tv.text_faults() == [], screen


@pytest.mark.long
def test_an_evening_from_the_code_to_a_rematch_with_a_crash_in_the_last_round(own_server, visit):
    home = at_home(own_server)
    ann = visit(home, outages=True)
    ann.host_with_options()
    ann.field("Your name").fill("Ann")
    ann.sheet.get_by_role("combobox", name="Game").select_option("vegas")
    ann.field("Rounds").select_option("own")
    ann.field("How many?").fill("2")
    ann.press("Open the table")
    expect(ann.page.locator(".join-code b")).to_have_text(CODE)
    code = ann.page.locator(".join-code b").inner_text()
    ann.press("Close")

    # A remote control has keys, and no pointer.
    tv = visit(home, screen=DESKTOP, outages=True, prepare=with_axe)
    for key in ("Tab", "Tab", *code.replace(" ", ""), "Tab", "Tab", "Enter"):
        tv.page.keyboard.press(key)
    on_tv = tv.page.locator
    expect(on_tv(".code")).to_have_text(code)
    expect(on_tv(".address")).to_have_text(home.removeprefix("http://"))
    expect(on_tv(".qr img")).to_be_visible()
    tv.page.keyboard.press("Enter")
    expect(on_tv(":root:fullscreen")).to_have_count(1)
    tv.page.keyboard.press("m")
    expect(on_tv("#hint")).to_contain_text("Muted")

    phones = [ann]
    guests = ("Bo", code.lower(), LONG), ("Chidi", f"Come: {home}/j/{code}", RIGHT_TO_LEFT)
    for name, typed, language in guests:
        phone = visit(home, outages=True, language=language)
        expect(phone.button("Join")).to_be_in_viewport(ratio=1)
        expect(phone.button("Play now")).to_be_in_viewport(ratio=1)
        phone.field("Have a code?").fill(typed)
        phone.press("Join")
        phones.append(phone.sit_down(name))
    bo, chidi = phones[1:]
    expect(on_tv("#arrivals .name")).to_have_text(["Ann", "Bo", "Chidi"])
    expect(on_tv("#round")).to_have_text("Round 1 of 2")
    audit(tv)

    ann.press("Start with 3 players")
    own_server.stack("SA H9 CT DK  SK C9 D7 C9    S9 HT C6 D6  H8 CQ D5 CT  HK  SQ")
    for phone in phones:
        phone.bet(100)
    expect(on_tv("#call h2")).to_contain_text("Bo")
    bo.press("Stand")
    chidi.press("Stand")
    expect(on_tv("#standings .lead")).to_have_text(["+150", "−100", "−100"])

    expect(on_tv("#round")).to_have_text("Last round")
    for phone, chips in zip(phones, (10, 50, 200), strict=True):
        phone.bet(chips)
    ann.press("Stand")
    expect(on_tv("#spotlight .total")).to_have_text("20")
    audit(tv)
    own_server.kill()
    expect(on_tv("#trouble")).to_have_text("Reconnecting…")
    own_server.start()
    expect(on_tv("#trouble")).to_be_hidden()
    bo.press("Stand")
    tv.record(on_tv("#spotlight"))
    tv.page.emulate_media(reduced_motion="no-preference")
    tv.page.evaluate(NOTE_THE_REVEAL)
    chidi.press("Double")

    third, second, first, *rest = until(lambda: tv.page.evaluate("window.revealed"), "the podium")
    assert third < second < first < min(rest)
    for screen in (tv, *phones):
        expect(screen.page.locator(".podium .name")).to_have_text(["Chidi", "Ann", "Bo"])
    expect(on_tv("#standings .lead")).to_have_text(["+300", "+160", "−50"])
    # Her last card was seen enlarged before the round's result brought her hand back.
    assert any("21" in text and "wins" not in text for text in tv.recorded())
    expect(on_tv(".awards")).to_contain_text("+400 in one round")
    expect(on_tv(".revealing")).to_have_count(0)
    audit(tv)

    ann.press("Rematch")
    expect(on_tv("#round")).to_have_text("Round 1 of 2")
    expect(on_tv("#arrivals")).to_be_visible()
    expect(on_tv(".code")).to_have_text(code)
    ann.press("Start with 3 players")
    expect(bo.field("Your bet")).to_be_visible()
    assert tv.commands() == []


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", *MADE_UP, *TRANSLATIONS])
def test_a_party_of_thirty_fits_from_the_welcome_to_the_closed_table(server, visit, language):
    links, seats = seat_party(server)
    tv = visit(f"{at_home(server)}/tv/{links['key']}", screen=DESKTOP, language=language)
    expect(tv.page.locator("#arrivals li")).to_have_count(30)
    expect(tv.page.locator(".code")).to_have_text(CODE)
    check_layout(tv)

    deal_party(server, seats, deciding=[0, 4])
    expect(tv.page.locator("#call p")).to_contain_text("Eun-ji")
    check_layout(tv)

    tv.record(tv.page.locator("footer"))
    seats[2].do("chat", text="<b>Why</b> did I hit")
    seats[3].do("react", emoji="😭")
    for words in ("<b>Why</b> did I hit", "😭"):
        until(lambda words=words: words in "".join(tv.recorded()), f"{words} on the TV")
    seats[0].do("pause")
    expect(tv.page.locator("#call h2")).to_have_text(tv.said("Paused"))

    seats[0].do("close")
    expect(tv.page.locator("#call h2")).to_contain_text("+")
    expect(tv.page.locator("#seats .seat")).to_have_count(30)
    expect(tv.page.locator("#round")).to_have_text(tv.said("Table closed"))
    winners = tv.page.locator(".podium").text_content()
    check_layout(tv)
    tv.page.reload()
    expect(tv.page.locator(".podium")).to_have_text(winners)
    expect(tv.page.locator("#invitation")).to_be_hidden()


@pytest.mark.long
def test_the_season_takes_its_turn_only_from_the_second_evening(server, visit):
    ann, asked = server.player("Ann"), []
    links = ann.host(rounds=1)
    seat = ann.sit(links["key"])
    tv = visit(f"{server.url}/tv/{links['key']}", screen=DESKTOP, prepare=with_clock)
    tv.page.on("request", lambda request: asked.append(request.url))

    def play_an_evening(number):
        server.stack("SA H9 SK H8")
        seat.ready()
        expect(tv.page.locator("#finale")).to_contain_text(f"Evening {number}")

    def season_shows():
        tv.page.clock.fast_forward(6000)
        return tv.page.locator("#standings h2", has_text="Season points").count()

    play_an_evening(1)
    seat.do("new_evening")
    play_an_evening(2)
    until(season_shows, "the season's turn")
    assert len([url for url in asked if "/evenings" in url]) == 1


def test_the_watch_key_shows_the_game_and_no_way_to_sit(server, visit):
    links, seats = deal_crowded_table(server)
    code = seats[0].player.post(f"/api/tables/{links['key']}/code")["code"]
    tv = visit(f"{at_home(server)}/tv/{links['watch_key']}", screen=DESKTOP, language=RIGHT_TO_LEFT)
    expect(tv.page.locator("#spotlight .hand")).to_have_count(4)
    check_layout(tv)
    expect(
        tv.page.locator(".qr, .code, a, button:not(#language, #languages *), input")
    ).to_have_count(0)
    assert links["key"] not in tv.page.content()
    assert code not in tv.page.content().replace(" ", "")

    seats[0].do("replace_links")
    expect(tv.page.locator("#message h2")).to_have_text(tv.said("This link was replaced"))
    expect(tv.page.locator("#stage")).to_be_hidden()
    tv.page.keyboard.press("Enter")
    expect(tv.field("Enter the table's code")).to_be_focused()
    expect(tv.field("Use this screen as the TV")).to_be_checked()


def test_a_wrong_code_is_put_right_and_the_tv_says_that_no_phone_can_reach_it(server, visit):
    host = server.player("Ann")
    code = host.post(f"/api/tables/{host.host()['key']}/code")["code"]
    tv = visit(server.url, screen=DESKTOP, outages=True, prepare=with_axe, language=LONG)
    tv.field("Have a code?").fill(code[:5])
    tv.press("Be the TV")
    expect(tv.page.get_by_role("alert")).to_have_text(tv.said(str(say("code-malformed"))))
    expect(tv.field("Enter the table's code")).to_have_value(code[:5])
    audit(tv)

    tv.field("Enter the table's code").fill(code)
    tv.page.keyboard.press("Enter")
    expect(tv.page.locator("#invitation h2")).to_have_text(tv.said("Phones cannot join yet"))
    expect(tv.page.locator(".qr")).to_have_count(0)


@pytest.mark.long
def test_the_tv_renews_its_code_and_follows_the_hosts_new_links(server, visit):
    host = server.player("Ann")
    key = host.host()["key"]

    def as_the_host(page):
        with_clock(page)
        page.context.add_cookies([{"name": COOKIE, "value": host.token, "url": at_home(server)}])

    tv = visit(f"{at_home(server)}/tv/{key}", screen=DESKTOP, prepare=as_the_host)
    shown = tv.page.locator(".code")
    expect(shown).to_have_text(CODE)
    old = shown.inner_text()
    with tv.page.expect_request(f"**/{key}/code"):
        tv.page.clock.fast_forward("10:00")

    host.join(key).do("replace_links")
    expect(shown).to_have_text(re.compile(rf"^(?!{old})\w{{3}} \w{{3}}$"))
    new_key = tv.page.url.rpartition("/")[2]
    assert new_key != key
    assert server.http.get(f"/j/{shown.inner_text()}").headers["location"].endswith(new_key)
