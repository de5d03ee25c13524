import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import deal_crowded_table
from tests.browser.support.visitor import DESKTOP, PHONE
from tests.support.waiting import until


@pytest.mark.long
def test_axe_finds_nothing_in_the_lobby_or_on_a_wrong_link(start_server, visit):
    # A link that only this machine can open gets no QR code.
    server = start_server("--public-url", "http://cards.example")
    player = server.player("Ann")
    server.stack("SA H9 SK H8")
    player.sit(player.host()["key"]).ready()
    ann = visit(server.url, player=player, prepare=with_axe)
    expect(ann.page.locator("main table")).to_have_count(2)
    expect(ann.page.locator(".listing")).to_have_count(2)
    audit(ann)

    ann.host_with_options()
    ann.sheet.get_by_role("combobox", name="Game").select_option("vegas")
    ann.sheet.get_by_text("House rules").click()
    expect(ann.sheet.locator("[name=decks]")).to_be_in_viewport(ratio=1)
    # Unscrolled, so that no field is half under the sheet's title or its button.
    ann.page.set_viewport_size(PHONE | {"height": 2000})
    audit(ann)
    ann.page.set_viewport_size(PHONE)
    audit(ann, "Close", "Ann")
    audit(ann, "Change my name")
    ann.press("Close", "Ann", "Use another device")
    expect(ann.sheet.get_by_role("img", name="QR code")).to_be_visible()
    audit(ann)
    audit(visit(f"{server.url}/t/wrong", prepare=with_axe, outages=True))


@pytest.mark.long
def test_axe_finds_nothing_at_the_table(server, visit):
    player = server.player("Ann")
    links = player.host(preset="vegas", turn_seconds=120)
    server.stack("S8 HA D8 H7")
    stranger = visit(links["url"], prepare=with_axe)
    expect(stranger.button("Sit down")).to_be_visible()
    audit(stranger)

    ann = visit(links["url"], player=player, prepare=with_axe).sit_down()
    audit(ann)
    audit(ann, "Invite")
    audit(ann, "Close", "Menu", "Rules")
    audit(ann, "Close", "Menu")
    audit(ann, "The game")
    ann.press("Change the game")
    expect(ann.field("Turn clock")).to_be_visible()
    # Unscrolled, so that no field is half under the sheet's button.
    ann.page.set_viewport_size(PHONE | {"height": 2000})
    audit(ann)
    ann.page.set_viewport_size(PHONE)
    ann.press("Close", "Bet 5")
    expect(ann.prompt).to_contain_text("Insurance?")
    audit(ann)
    audit(ann, "Menu", "The table", "Close the table")
    ann.press("Close the table")
    expect(ann.button("Past evenings")).to_be_visible()
    audit(ann)


@pytest.mark.long
def test_axe_finds_nothing_at_a_crowded_table_with_chat(server, visit):
    links, seats = deal_crowded_table(server)
    seats[0].do("chat", text="what a round")
    greta = visit(links["url"], player=seats[-1].player, screen=DESKTOP, prepare=with_axe)
    expect(greta.page.locator(".said")).to_be_visible()
    expect(greta.button("Hit")).to_be_enabled()
    audit(greta)


def test_a_whole_round_by_keyboard_is_told_to_a_screen_reader(server, visit):
    server.stack("S5 HT S6 H8  S9")
    ann = visit(server.player("Host").host(preset="vegas")["url"], screen=DESKTOP)
    keyboard = ann.page.keyboard

    def tab_to(control):
        expect(control).to_be_enabled()
        until(lambda: control.evaluate("(control) => !control.closest('[inert]')"))
        for _ in range(30):
            keyboard.press("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {control}")

    expect(ann.button("Sit down")).to_be_enabled()
    tab_to(ann.field("Your name"))
    keyboard.type("Ann\n")
    expect(ann.button("Bet 5")).to_be_enabled()
    tab_to(ann.field("Your bet"))
    keyboard.type("40\n")
    expect(ann.button("Hit")).to_be_enabled()
    keyboard.press("Tab")
    expect(ann.button("Hit")).to_be_focused()
    keyboard.press("Space")
    expect(ann.prompt).to_have_text("Your turn: you have 20")
    expect(ann.button("Stand")).to_be_enabled()
    keyboard.press("s")

    expect(ann.page.locator("#announcer p")).to_have_text(
        [
            "You: 5 of spades, total 5",
            "Dealer: 10 of hearts, total 10",
            "You: 6 of spades, total 11",
            "Dealer: face-down card, total 10",
            "You: hit",
            "You: 9 of spades, total 20",
            "You: stand",
            "Dealer: 8 of hearts, total 18",
            "You: Win",
        ]
    )
    expect(ann.prompt.and_(ann.page.get_by_role("status"))).to_have_text("You win 40.")
    expect(ann.my_seat.get_by_role("img", name="9 of spades")).to_be_visible()


@pytest.mark.long
def test_the_four_colour_deck_is_remembered(server, visit):
    server.stack("SA HT DK C7")
    ann = visit(server.player("Host").host()["url"]).sit_down("Ann")
    colours = """new Set(
      [...document.querySelectorAll(".card")].map((card) => getComputedStyle(card).color)
    ).size"""
    ann.press("Deal me in")
    ann.expect_cards("dealer", "HT C7")
    assert ann.page.evaluate(colours) == 2
    ann.press("Menu", "Settings")
    ann.field("Four-colour deck").check()
    ann.page.reload()
    ann.expect_cards("dealer", "HT C7")
    assert ann.page.evaluate(colours) == 4


def test_reduced_motion_stills_the_cards(server, visit):
    count = "window.moved = 0; Element.prototype.animate = () => moved++;"
    player = server.player("Ann")
    links = player.host()
    watchers = [
        visit(links["url"], prepare=lambda page: page.add_init_script(count), reduced_motion=wish)
        for wish in ("reduce", "no-preference")
    ]
    seat = player.sit(links["key"])
    for watcher in watchers:
        expect(watcher.seat(0)).to_contain_text("Ann")
    server.stack("S5 HT S6 H8")
    seat.ready()
    for watcher in watchers:
        watcher.expect_cards("dealer", "HT ??")
    assert [watcher.page.evaluate("moved") for watcher in watchers] == [0, 4]
