"""Choosing a language, from each place that offers it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import DESKTOP, with_clock
from tests.support.made_up_languages import TRANSLATIONS

NAMES = "العربية,Deutsch,English,Español,Français,日本語,한국어,Português (Brasil),Русский,简体中文"


def choose(visitor, name, tag):
    visitor.sheet.get_by_role("button", name=name, exact=True).click()
    expect(visitor.page.locator("html")).to_have_attribute("lang", tag)
    visitor.language = tag


def test_a_change_in_mid_hand_keeps_the_hand_and_is_remembered_by_this_browser_alone(server, visit):
    host = server.player("Ann")
    links = host.host(preset="vegas", turn_seconds=120)
    server.stack("S5 D9 HT C7 H2")
    ann, watcher = visit(links["url"], player=host).sit_down(), visit(links["watch_url"])
    ann.bet(10)
    ann.expect_cards(0, "S5 HT")
    ann.press("Menu", "Language")
    expect(ann.sheet).to_contain_text("model-translated")
    choose(ann, "العربية", "ar")
    expect(ann.page.locator("html")).to_have_attribute("dir", "rtl")
    ann.press("Hit")
    watcher.expect_cards(0, "S5 HT H2")
    expect(watcher.button("Menu")).to_have_text("Menu")
    ann.page.goto(server.url)
    expect(ann.button("Host a table")).not_to_contain_text("Host")


@pytest.mark.long
@pytest.mark.parametrize(("page", "field"), [("", "Have a code?"), ("t/{key}", "Your name")])
def test_the_globe_names_each_language_in_itself_and_keeps_what_was_typed(
    server, visit, page, field
):
    url = f"{server.url}/{page}".format(key=server.player("Ann").host()["key"])
    bo = visit(url, prepare=with_axe)
    bo.field(field).fill("Bo")
    bo.press("Language")
    expect(bo.page.locator("#languages button")).to_contain_text(NAMES.split(","))
    expect(bo.page.locator("#languages [aria-current=true]")).to_have_text("English")
    audit(bo)
    choose(bo, "Deutsch", "de")
    expect(bo.page).to_have_url(url)
    expect(bo.field(field)).to_have_value("Bo")


@pytest.mark.parametrize(
    ("locale", "printed"),
    [
        ("es-MX", "12,500"),
        *(
            pytest.param(*case, marks=pytest.mark.long)
            for case in [
                *((tag, "12.500") for tag in ("es-ES", "de-DE", "pt-PT", "ar-MA")),
                *((tag, "12,500") for tag in ("ar-EG", "zh-TW", "ja", "ko-KR", "en-DE")),
                *((tag, "12 500") for tag in ("fr-FR", "ru-RU")),
            ]
        ),
    ],
)
def test_an_amount_is_printed_the_regions_way_and_read_back_as_a_bet(
    server, visit, locale, printed
):
    player = server.player("Ann")
    links = player.host(preset="vegas", rules={"starting_chips": 12_500, "max_bet": 20_000})
    seat = player.sit(links["key"])
    server.stack("S5 D9 HT C7")
    page = visit(links["url"], player=player, locale=locale).page
    stack = page.locator(".seat.mine .stack")
    expect(stack).to_have_text(printed)
    page.locator("#betting input").fill(stack.inner_text())
    page.locator('[data-do="ready"]').click()
    seat.wait_for(lambda: [hand["bet"] for hand in seat.seat["hands"]] == [12_500])


@pytest.mark.long
def test_a_bet_and_a_message_in_the_making_outlast_a_change_and_a_closed_table_offers_one(
    server, visit
):
    host = server.player("שרה!")
    links = host.host(preset="vegas")
    ann = visit(links["url"], screen=DESKTOP).sit_down("Ann")
    ann.field("Your bet").fill("125")
    ann.page.locator("#say input").fill("Good lu")
    ann.press("Menu", "Language")
    choose(ann, "日本語", "ja")
    expect(ann.button("Bet 125")).to_contain_text("125")
    expect(ann.page.locator("#say input")).to_have_value("Good lu")
    expect(ann.page.locator("h1")).to_have_css("direction", "ltr")

    host.join(links["key"]).do("close")
    ann.press("Language")
    choose(ann, "English", "en")
    expect(ann.page.get_by_text("The host has closed this table.")).to_be_visible()


@pytest.mark.long
def test_the_trainer_has_a_globe(server, visit):
    ann = visit(f"{server.url}/learn")
    expect(ann.page.locator("#today")).to_be_visible()
    ann.press("Language")
    choose(ann, "Español", "es")


@pytest.mark.long
def test_a_numbered_bot_keeps_its_initial_and_its_number_in_any_language(server, visit):
    host = server.player("Bo")
    links = host.host(preset="vegas")
    seat = host.sit(links["key"])
    for _ in range(2):
        seat.do("add_bot")
    page = visit(links["watch_url"]).page
    for tag in TRANSLATIONS:
        page.context.add_cookies([{"name": "upcard-language", "value": tag, "url": server.url}])
        page.reload()
        expect(page.locator("#felt .numbered")).to_have_text(re.compile(r"^[^\u2068]+ \(2\)$"))


@pytest.mark.long
def test_a_tvs_remote_chooses_with_its_arrows_and_ok_and_an_outage_strands_nobody(server, visit):
    url = f"{server.url}/tv/{server.player('Ann').host(preset='party')['watch_key']}"
    tv = visit(url, screen=DESKTOP, outages=True, prepare=with_clock)
    picker, press = tv.page.locator("#picker"), tv.page.keyboard.press
    expect(tv.page.locator("#countdown")).to_be_visible()
    press("ArrowDown")
    expect(tv.button("English")).to_be_focused()
    tv.page.clock.fast_forward(16_000)
    expect(picker).to_be_hidden()

    tv.button("▼ Language").dblclick()
    expect(picker).to_be_visible()
    tv.page.evaluate("history.back()")
    expect(picker).to_be_hidden()

    tv.context.set_offline(True)
    for key in "ArrowDown", "ArrowRight", "ArrowUp", "Enter":
        press(key)
    expect(picker).to_contain_text("The server cannot be reached")
    tv.context.set_offline(False)
    press("Space")
    expect(tv.page.locator("html")).to_have_attribute("lang", "de")
    expect(tv.page).to_have_url(url)
