"""Codes in a browser that cannot keep a player, and forms that another tab has overtaken."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import BLOCK_COOKIES
from tests.support.club import ADMIN, CLUB, PASSPHRASE, Operator


@pytest.mark.parametrize("lost", ["in the browser", "set-cookie", "cookie"])
def test_no_code_is_used_up_without_cookies(start_server, start_proxy, visit, lost):
    server = start_server(*ADMIN)
    ann, proxy = server.player("Ann"), start_proxy(server)
    one_time = Operator(server).post(f"players/{ann.id}/recovery")["code"]
    transfer = ann.post("/api/me/transfer")["code"]

    def block_cookies(page):
        if lost == "in the browser":
            page.add_init_script(BLOCK_COOKIES)
        else:
            proxy.dropped_header = lost.encode()

    phone = visit(f"{proxy.url}/#claim={transfer}", prepare=block_cookies)
    phone.press("Play here too")
    expect(phone.sheet).to_contain_text("blocks cookies")
    phone.press("Cancel", "I have a recovery code")
    phone.sheet.get_by_role("textbox").fill(one_time)
    phone.press("Get my name back")
    expect(phone.sheet).to_contain_text("blocks cookies")

    for code in one_time, transfer:
        assert server.stranger().post("/api/me/claim", code=code)["id"] == ann.id


def use_code(visitor, code):
    visitor.sheet.get_by_role("textbox").fill(code)
    visitor.press("Get my name back", "Continue")


@pytest.mark.long
def test_a_recovery_code_is_of_use_after_giving_another_name(server, visit):
    ann, host = server.player("Ann"), server.player("Host")
    code = ann.post("/api/me/recovery")["code"]
    links = host.host(private=True)
    ann.sit(links["key"])

    seated = visit(links["url"]).sit_down("Annie")
    seated.press("Menu", "My name", "I have a recovery code")
    use_code(seated, code)
    expect(seated.my_seat.locator(".name")).to_have_text("Ann")
    watcher = host.join(links["key"])
    watcher.wait_for(lambda: len(watcher.table["seats"]) == 1)

    host.join(links["key"]).do("require_approval", on=True)
    at_the_door = visit(links["url"])
    at_the_door.field("Your name").fill("Anna")
    at_the_door.press("Ask to come in")
    expect(at_the_door.button("Waiting for the host…")).to_be_visible()
    assert at_the_door.layout_faults() == []
    at_the_door.press("I have a recovery code")
    use_code(at_the_door, code)
    expect(at_the_door.my_seat.locator(".name")).to_have_text("Ann")

    lobby = visit(server.url, player=server.player("Nan"))
    expect(lobby.button("Nan")).to_be_visible()
    lobby.press("I have a recovery code")
    use_code(lobby, code)
    expect(lobby.button("Ann")).to_be_visible()


@pytest.mark.parametrize(
    ("page", "opening", "sending"),
    [
        ("lobby", ["Host a table"], ["Open the table"]),
        ("lobby", ["Play now"], ["Continue"]),
        ("table", ["Menu", "My name", "Give my name"], ["Continue", "Sit down"]),
        ("table", [], ["Sit down"]),
    ],
)
def test_a_form_left_open_renames_nobody_who_has_signed_in(server, visit, page, opening, sending):
    ann = server.player("Ann")
    tab = visit(server.url if page == "lobby" else ann.host(private=True)["url"])
    tab.press(*opening)
    (tab.sheet if opening else tab.page).get_by_label("Your name").fill("Guest")
    tab.become(ann)
    tab.press(*sending)
    expect(tab.my_seat.locator(".name")).to_have_text("Ann")
    assert ann.get("/api/me")["name"] == "Ann"


def test_the_passphrase_form_renames_nobody_who_has_signed_in(start_server, visit):
    server = start_server(*CLUB)
    ann, tab = server.player("Ann"), visit(server.url)
    tab.field("Your name").fill("Guest")
    tab.field("Passphrase").fill(PASSPHRASE)
    tab.become(ann)
    tab.press("Join the club")
    expect(tab.button("Play now")).to_be_visible()
    assert ann.get("/api/me")["name"] == "Ann"


@pytest.mark.parametrize(
    "presses",
    [
        ("Change my name", "Save"),
        ("Forget me", "Forget me"),
        ("Get a recovery code", "Replace my code"),
        ("Sign out my other devices", "Sign out my other devices"),
    ],
)
def test_a_sheet_about_one_player_does_nothing_to_the_next(server, visit, presses):
    ann, bo = server.player("Ann"), server.player("Bo")
    bo.post("/api/me/recovery")
    code = ann.post("/api/me/recovery")["code"]
    tab = visit(server.url, player=bo)
    tab.press("Bo", presses[0])
    expect(tab.sheet.locator("form")).to_be_visible()
    tab.become(ann)
    tab.press(presses[1])
    expect(tab.sheet).to_contain_text("no longer plays as \u2068Bo\u2069")
    assert server.stranger().post("/api/me/claim", code=code)["name"] == "Ann"
