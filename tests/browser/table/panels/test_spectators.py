"""Those on the watch link talk when the host allows it, and follow a player."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import place_bets, stack_party
from tests.browser.support.visitor import PHONE, SMALL_LANDSCAPE
from tests.support.waiting import until

both_tables = pytest.mark.parametrize("preset", ["vegas", "party"])


def seat_three(server, preset):
    players = [server.player(name) for name in ("Ann", "Bo", "Cy")]
    links = players[0].host(preset=preset, turn_seconds=120)
    return links, [player.sit(links["key"]) for player in players]


@both_tables
def test_a_spectator_gives_a_name_and_talks_until_muted_and_removed(server, visit, preset):
    links, [host, bo, _] = seat_three(server, preset)
    phone = visit(links["url"], player=bo.player)
    fan = visit(links["watch_url"], prepare=with_axe)
    fan.press("Chat")
    bar, message = fan.page.locator("#chat-bar"), fan.field("Message")
    expect(bar).to_have_text("Spectators can chat once the host allows it.")
    expect(message).to_be_disabled()

    host.do("watchers_talk", on=True)
    expect(fan.notice).to_contain_text("Spectators may chat and react.")
    audit(fan)
    fan.press("Give your name to chat")
    fan.field("Your name").fill("Gran")
    fan.press("Continue")
    phone.record(phone.page.locator("#felt"))
    message.fill("go on, Bo")
    fan.press("Send", "👏")
    for words in ("go on, Bo", "👏"):
        shown = f"\u2068Gran\u2069: \u2068{words}"
        until(lambda shown=shown: shown in "".join(phone.recorded()), words)

    host.wait_for(lambda: "chat" in host.latest and host.latest["chat"]["lines"])
    gran = host.latest["chat"]["lines"][-1]["player"]["id"]
    host.do("mute", player=gran)
    expect(bar).to_contain_text("The host has muted you.")
    expect(fan.button("👏")).to_be_disabled()
    host.do("watchers_talk", on=False)
    expect(fan.page.locator("#chat")).to_contain_text("The host turned off spectators' chat.")
    host.do("remove", player=gran)
    expect(fan.page.locator("#farewell")).to_contain_text("The host has removed you")


@both_tables
@pytest.mark.long
def test_a_followed_hand_is_as_large_as_its_owner_sees_it(server, visit, preset):
    links, seats = seat_three(server, preset)
    stack_party(server, ["SK SQ", "HK HQ", "DK DQ"], "CK C8")
    place_bets(seats)
    bo = visit(links["url"], player=seats[1].player)
    fan = visit(links["watch_url"], prepare=with_axe)
    followed = fan.page.locator(".seat.foremost")

    fan.page.locator("[data-player]:visible", has_text="Bo").click()
    expect(followed).to_contain_text("Bo")
    for screen in (SMALL_LANDSCAPE, PHONE):
        fan.page.set_viewport_size(screen)
        assert fan.layout_faults() == [], screen
    theirs, own = (one.locator(".card").first.bounding_box() for one in (followed, bo.my_seat))
    assert theirs["height"] >= own["height"]
    audit(fan)

    fan.press("Stop following")
    expect(followed).to_have_count(0)
    audit(fan, "Follow a player")
    fan.press("Ann", "Switch")
    fan.press("Cy")
    expect(followed).to_contain_text("Cy")

    seats[2].do("leave")
    seats[0].move("stand")
    seats[1].move("stand")
    expect(followed).to_contain_text("Win")
    place_bets(seats[:2])
    expect(fan.notice).to_contain_text("Cy\u2069 has left.")
    expect(fan.button("Follow a player")).to_be_visible()
