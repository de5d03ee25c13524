"""Choosing a language, from each place that offers it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import DESKTOP

NAMES = "العربية,Deutsch,English,Español,Français,日本語,한국어,Português (Brasil),Русский,简体中文"


def choose(visitor, name, tag):
    visitor.page.get_by_role("radio", name=name, exact=True).check()
    visitor.press("Continue")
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
    expect(ann.page.locator("#picker")).to_contain_text("model-translated")
    choose(ann, "العربية", "ar")
    expect(ann.page.locator("html")).to_have_attribute("dir", "rtl")
    ann.press("Hit")
    watcher.expect_cards(0, "S5 HT H2")
    expect(watcher.button("Menu")).to_have_text("Menu")
    ann.page.goto(server.url)
    expect(ann.button("Host a table")).not_to_contain_text("Host")


@pytest.mark.long
@pytest.mark.parametrize("page", ["", "t/{key}"])
def test_the_globe_leads_to_each_language_by_its_own_name_and_back(server, visit, page):
    url = f"{server.url}/{page}".format(key=server.player("Ann").host()["key"])
    bo = visit(url, prepare=with_axe)
    bo.page.get_by_role("link", name="Language").click()
    expect(bo.page.locator("#picker bdi")).to_contain_text(NAMES.split(","))
    expect(bo.button("Continue")).to_be_in_viewport()
    audit(bo)
    choose(bo, "Deutsch", "de")
    expect(bo.page).to_have_url(url)


@pytest.mark.long
def test_a_tvs_remote_chooses_with_its_arrows_and_ok(server, visit):
    url = f"{server.url}/tv/{server.player('Ann').host(preset='party')['watch_key']}"
    tv = visit(url, screen=DESKTOP)
    expect(tv.page.locator("#countdown")).to_be_visible()
    for key in "ArrowDown", "Enter":
        tv.page.keyboard.press(key)
    expect(tv.page.get_by_role("radio", name="English")).to_be_focused()
    for key in "ArrowUp", "Enter":
        tv.page.keyboard.press(key)
    expect(tv.page).to_have_url(url)
    expect(tv.page.locator("html")).to_have_attribute("lang", "de")
