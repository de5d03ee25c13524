import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import TELEVISION, with_clock
from tests.support.club import ADMIN, CLUB, PASSPHRASE, Operator

NOTICE = "<b>Restart</b> at ten. " + "Finish your hands, please. " * 9 + "Thanks."


@pytest.mark.long
def test_a_guest_joins_the_club_and_gets_their_name_back_on_another_device(start_server, visit):
    server = start_server(*CLUB)
    host = server.player("Host")
    host.post("/api/me", passphrase=PASSPHRASE)
    links = host.host(name="Friday")
    host.sit(links["key"])
    laptop = visit(links["url"]).sit_down("Ann")

    lobby = visit(server.url, beside=laptop, outages=True, prepare=with_axe)
    expect(lobby.page.locator("#my-tables")).to_contain_text("Friday")
    expect(lobby.field("Have a code?")).to_be_visible()
    expect(lobby.button("Play now")).to_be_hidden()
    expect(lobby.field("Your name")).to_have_count(0)
    assert lobby.errors == []
    lobby.field("Passphrase").fill(PASSPHRASE.upper())
    lobby.press("Join the club")
    expect(lobby.page.locator("#tables")).to_contain_text("Friday")
    expect(lobby.button("Get a code")).to_be_visible()
    audit(lobby)
    audit(lobby, "Get a code")
    old_code = lobby.field("Your recovery code").input_value()
    lobby.press("I have written it down", "Ann", "Get a recovery code", "Replace my code", "Copy")
    expect(lobby.button("Copied")).to_be_visible()
    code = lobby.field("Your recovery code").input_value()

    phone = visit(server.url, outages=True, prepare=with_axe)
    phone.field("Your name").fill("Bo")
    phone.field("Passphrase").fill("open sesame")
    phone.press("Join the club")
    expect(phone.page.locator("#gate .problem")).to_contain_text("not the passphrase")
    expect(phone.field("Your name")).to_have_value("Bo")
    audit(phone)
    phone.field("Passphrase").fill(PASSPHRASE)
    phone.press("Join the club", "No thanks")
    phone.page.reload()
    expect(phone.page.locator("#tables")).to_contain_text("Friday")

    audit(phone, "I have a recovery code")
    expect(phone.sheet).to_contain_text("will stop being \u2068Bo\u2069")
    expect(phone.page.locator(".offer")).to_have_count(0)
    phone.sheet.get_by_role("textbox").fill(old_code)
    phone.press("Get my name back")
    expect(phone.sheet).to_contain_text("wrong, used, replaced or too old")
    phone.sheet.get_by_role("textbox").fill(f" {code.lower().replace('-', ' ')} ")
    phone.press("Get my name back")
    expect(phone.sheet).to_contain_text("now plays as \u2068Ann\u2069")

    phone.press("Continue", "Ann", "Sign out my other devices", "Sign out my other devices")
    expect(phone.button("Get a new recovery code")).to_be_visible()
    expect(laptop.notice).to_contain_text("signed out")
    expect(laptop.my_seat).to_have_count(0)
    laptop.press("I have a recovery code")
    laptop.sheet.get_by_role("textbox").fill(code)
    laptop.press("Get my name back", "Continue")
    expect(laptop.my_seat).to_contain_text("Ann")


@pytest.mark.long
def test_a_guest_is_offered_a_code_once_when_the_evening_is_over(server, visit):
    server.stack("ST H9 SK H8")
    ann = server.player("Ann")
    page = visit(ann.host(private=True, rounds=1)["url"], player=ann).sit_down()
    page.press("Deal me in")
    page.expect_moves("Hit", "Stand")
    expect(page.button("Get a code")).to_have_count(0)
    page.press("Stand")
    expect(page.button("Get a code")).to_be_visible(timeout=15_000)
    page.press("Get a code")
    expect(page.field("Your recovery code")).to_be_visible()
    expect(page.page.locator(".offer")).to_have_count(0)
    assert ann.get("/api/me")["has_recovery_code"]


def test_every_page_tells_of_the_operators_notice_and_of_a_ban(start_server, start_proxy, visit):
    server = start_server(*ADMIN)
    operator, proxy, ann = Operator(server), start_proxy(server), server.player("Ann")
    key = ann.host(preset="downtown")["key"]
    table = visit(f"{proxy.url}/t/{key}", player=ann, outages=True, prepare=with_axe).sit_down()
    tv = visit(f"{server.url}/tv/{key}", player=ann, screen=TELEVISION)
    operator.post("notice", text=NOTICE)
    lobby = visit(server.url, player=ann, outages=True, prepare=with_clock)
    for visitor in table, tv, lobby:
        expect(visitor.page.locator("#operator-notice")).to_have_text(NOTICE)
    assert table.layout_faults() == []
    audit(table, NOTICE)
    table.press("Close", "Dismiss the notice")
    strip = table.page.locator("#operator-notice")
    expect(strip).to_be_empty()

    operator.post("notice", text="Back soon")
    expect(strip).to_have_text("Back soon")
    proxy.cut()
    operator.post("notice", text="")
    expect(tv.page.locator("#operator-notice")).to_be_hidden()
    expect(strip).to_have_text("Back soon")
    proxy.restore()
    expect(strip).to_be_empty()

    operator.post(f"players/{ann.id}/ban")
    for visitor in table, tv, lobby:
        expect(visitor.page.get_by_role("heading", name="banned")).to_be_visible()
    asked = []
    lobby.page.on("request", lambda request: asked.append(request.url))
    lobby.page.clock.run_for(10_000)
    lobby.page.evaluate("fetch('healthz').then(() => {})")
    assert asked == [f"{server.url}/healthz"]


def test_the_leaderboard_marks_my_row_and_is_near_on_a_phone(own_server, visit):
    ann = own_server.player("Ann")
    for player, cards in (ann, "SA H9 SK H8"), (own_server.player("Bo"), "S9 HA S8 HK"):
        own_server.stack(cards)
        socket = player.sit(player.host()["key"])
        if socket.ready()["phase"] == "playing":
            socket.move("stand")
        assert player.scores()
    for number in range(20):
        player = own_server.player(f"Host {number}")
        key = player.host()["key"]
        player.sit(key)
        ann.join(key)
    socket.do("require_approval", on=True)

    lobby = visit(own_server.url, player=ann)
    expect(lobby.page.locator("#leaders .name")).to_have_text(["Ann"])
    expect(lobby.page.locator("#leaders [aria-current]")).to_contain_text("Ann")
    expect(lobby.button("All 12 of my tables")).to_be_visible()
    expect(lobby.button("More tables")).to_be_visible()
    assert lobby.page.locator("#leaders").bounding_box()["y"] < 1500
    lobby.press("More tables")
    expect(lobby.page.locator("#tables a", has_text="Bo")).to_contain_text("approves newcomers")
