"""The operator's page, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import DESKTOP
from tests.browser.table.net.test_store_outage import locked
from tests.support.club import ADMIN, ADMIN_TOKEN, Operator
from tests.support.waiting import until

MARKUP = "<img src=x onerror=alert(1)>"
LAYOUT_FAULTS = """() => [
  ...[...document.querySelectorAll("html, dialog, button, #code")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1),
  ...[...document.querySelectorAll("button, input")]
    .filter((part) => part.checkVisibility() && part.offsetHeight < 40),
  ...document.querySelectorAll("img[src=x]"),
].map((part) => part.outerHTML.slice(0, 100))"""


def check(operator):
    audit(operator)
    assert operator.page.evaluate(LAYOUT_FAULTS) == []


def sign_in(operator, pasted):
    operator.field("Admin token").fill(pasted)
    operator.press("Sign in")


def rows(operator, place):
    return operator.page.locator(f"{place} .entry")


@pytest.mark.long
def test_clearing_up_after_a_litterer_and_helping_a_member(start_server, start_proxy, visit):
    server = start_server(*ADMIN)
    ann, litterer = server.player("Änn"), server.player(MARKUP)
    ann.sit(ann.host(name="﷽" * 48)["key"])
    litter = [litterer.host(name="W" * 48) for _ in range(25)]
    url, requests = f"{start_proxy(server, prefix='/club').url}/admin", []

    def prepare(page):
        with_axe(page)
        page.on("request", lambda request: requests.append(request))

    operator = visit(url, outages=True, prepare=prepare)
    page = operator.page
    sign_in(operator, "not the token at all")
    expect(page.locator("main > form .problem")).to_have_text("That is not the admin token.")
    check(operator)
    sign_in(operator, f" {ADMIN_TOKEN}\u200b\u00a0 ")
    expect(page.locator("#summary")).to_contain_text("1 person · 1 live table · 1 node")
    expect(rows(operator, "#tables")).to_contain_text(["1 seated", *["Idle"] * 25])
    check(operator)

    rows(operator, "#tables").nth(1).click()
    expect(rows(operator, "#people")).to_contain_text([f"{MARKUP}Host"])
    check(operator)
    operator.press("Ban the host")
    expect(operator.sheet).to_contain_text("their tables leave the lobby")
    check(operator)
    operator.press("Ban")
    expect(rows(operator, "#tables").last).to_contain_text("Banned host")
    assert [table["seated"] for table in ann.get("/api/tables")["tables"]] == [1]

    operator.press("Players")
    rows(operator, "#bans").click()
    closing = operator.button("Close their 25 tables")
    expect(page.locator(".tap-shield")).to_have_count(0)
    first = closing.bounding_box()
    closing.click()
    second = closing.bounding_box()
    operator.press("Cancel")
    rows(operator, "#bans").click()
    expect(page.locator(".tap-shield")).to_have_count(0)
    # On the spot that the button and its confirmation share.
    assert abs(first["y"] - second["y"]) < first["height"] - 4
    page.mouse.dblclick(second["x"] + 30, (first["y"] + second["y"] + first["height"]) / 2)
    expect(operator.sheet).to_contain_text("cannot be undone")
    check(operator)
    assert not any(table["closed"] for table in Operator(server).get("tables")["tables"])
    closing.click()
    expect(operator.notice).to_have_text("Closed 25 tables.")
    assert ann.connect(litter[0]["key"]).ending() == ("table_closed", 4410)
    rows(operator, "#bans").click()
    operator.press("Undo the ban")
    expect(page.locator("#bans")).to_have_text("Nobody is banned")

    operator.field("Find by").press_sequentially(" an")
    rows(operator, "#found").filter(has_text="Änn").click()
    operator.press("Rename")
    operator.field("New name").fill("Dealer")
    operator.press("Save")
    expect(operator.sheet.locator(".problem")).to_contain_text("dealer")
    operator.field("New name").fill("Anna")
    operator.press("Save")
    rows(operator, "#found").filter(has_text="Anna").click()
    operator.press("Make a recovery code")
    expect(operator.sheet).to_contain_text("I have a recovery code")
    check(operator)
    operator.press("Copy")
    expect(operator.button("Copied")).to_be_visible()
    code = operator.field("The code").input_value()
    assert server.stranger().post("/api/me/claim", code=code)["id"] == ann.id

    page.reload()
    operator.press("Notice")
    operator.field("Everyone sees it").fill(MARKUP)
    operator.press("Post the notice")
    expect(page.locator("#posted p")).to_have_text(MARKUP)
    assert ann.get("/api/session")["notice"] == MARKUP
    page.set_viewport_size(DESKTOP)
    expect(page.get_by_role("row", name="Wrong admin tokens 1")).to_be_visible()
    check(operator)
    operator.press("Clear the notice")
    expect(page.locator("#posted")).to_be_empty()

    assert page.evaluate("localStorage.length") == 0
    operator.press("Sign out")
    expect(operator.field("Admin token")).to_be_visible()
    assert ADMIN_TOKEN not in page.evaluate("JSON.stringify(sessionStorage)")
    assert not any(ADMIN_TOKEN in f"{one.url} {one.post_data}" for one in requests)


@pytest.mark.long
def test_it_refreshes_around_a_finger_an_outage_and_a_changed_token(start_server, visit):
    server = start_server(*ADMIN)
    server.player("Ann").host(name="First")
    operator = visit(f"{server.url}/admin", outages=True, prepare=lambda page: page.clock.install())
    page, tables = operator.page, rows(operator, "#tables")
    sign_in(operator, ADMIN_TOKEN)
    expect(tables).to_have_count(1)

    def refresh_until(condition):
        def refreshed():
            page.clock.fast_forward(4000)
            return condition()

        until(refreshed)

    tables.hover()
    page.mouse.down()
    server.player("Bob").host(name="Second")
    asked = []
    page.on("request", lambda request: request.url.endswith("/status") and asked.append(request))
    refresh_until(lambda: len(asked) > 2)
    page.mouse.up()
    expect(operator.sheet.get_by_role("heading", level=2)).to_contain_text("First")
    operator.press("Rename")
    operator.field("New name").fill("Premier")
    refresh_until(lambda: tables.count() == 2)
    page.keyboard.press("Enter")
    tables.filter(has_text="Premier").focus()
    server.player("Cy").host(name="Third")
    refresh_until(lambda: tables.count() == 3)
    expect(tables.filter(has_text="Premier")).to_be_focused()

    page.keyboard.press("Enter")
    operator.press("Close the table", "Close the table")
    expect(tables.last).to_contain_text("PremierClosed")

    for number in range(51):
        server.player(f"Guest {number}")
    operator.press("Players")
    operator.field("Find by").fill("guest")
    expect(rows(operator, "#found")).to_have_count(50)
    operator.press("Show more")
    expect(rows(operator, "#found")).to_have_count(51)

    with locked(server):
        until(lambda: server.http.get("/readyz").status_code == 503)
        refresh_until(lambda: "Store away" in page.locator("#summary").inner_text())
        expect(page.locator("#trouble")).to_contain_text("The store is away")
    refresh_until(lambda: not page.locator("#trouble").inner_text())

    page.evaluate("sessionStorage['upcard.admin'] = 'the token before a restart'")
    page.reload()
    expect(page.locator("main > form .problem")).to_have_text("The admin token has changed.")
