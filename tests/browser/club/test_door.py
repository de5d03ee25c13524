import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe

WAITING = "Waiting for the host…"


@pytest.mark.long
def test_a_host_in_mid_hand_answers_the_door_and_mends_a_mistake(server, visit):
    server.stack("S5 H9 S6 H8")
    hana = server.player("Hana")
    links = hana.host(private=True, turn_seconds=None)
    host = visit(links["url"], player=hana, prepare=with_axe).sit_down()
    host.press("Menu", "The table")
    host.field("Newcomers must ask to come in").check()
    host.press("Close", "Deal me in")
    host.expect_moves("Hit", "Stand")

    ann = visit(links["url"], prepare=with_axe)
    ann.field("Your name").fill("<i>Ann</i>")
    audit(ann)
    assert ann.layout_faults() == []
    ann.press("Ask to come in", "Chat")
    expect(ann.page.locator("#chat-bar")).to_contain_text("once the host lets you in")
    door = host.page.locator("#door")
    expect(door).to_contain_text("<i>Ann</i>")
    ann.page.goto("about:blank")
    expect(door).to_be_hidden()
    ann.page.goto(links["url"])
    expect(ann.button(WAITING)).to_be_visible()
    expect(ann.button("Sit here")).to_have_count(0)
    expect(door).to_contain_text("<i>Ann</i>")

    bo = server.player("Bo").join(links["key"])
    bo.do("knock")
    expect(host.button("All 2")).to_be_visible()
    audit(host)
    assert host.layout_faults() == []
    host.page.mouse.dblclick(*host.middle_of("Turn away"), delay=60)
    expect(ann.prompt).to_have_text("The host has not let you in")
    assert host.commands().count("turn_away") == 1
    host.press("Admit")
    bo.wait_for(lambda: bo.latest["you"]["door"] == "admitted")

    host.press("Menu", "People and bots", "<i>Ann</i>", "Let in")
    expect(ann.my_seat).to_contain_text("Ann")
    expect(host.page.locator("#chat")).to_contain_text("The host let \u2068Bo\u2069 in.")


@pytest.mark.long
def test_twenty_are_admitted_at_once_and_find_the_queue_or_the_chat(server, visit):
    hana = server.player("Hana")
    links = hana.host(private=True)
    socket = hana.sit(links["key"])
    for number in range(6):
        server.player(f"Seated {number}").sit(links["key"])
    socket.do("require_approval", on=True)
    socket.do("watchers_talk", on=True)
    ann = visit(links["url"], player=server.player("Ann"))
    ann.press("Ask to come in")
    watcher = visit(links["watch_url"])
    watcher.press("Chat", "Ask to come in")
    watcher.field("Your name").fill("Wim")
    watcher.press("Continue")
    for number in range(18):
        server.player(f"Guest {number}").join(links["key"]).do("knock")

    host = visit(links["url"], player=hana, prepare=with_axe)
    audit(host, "All 20")
    host.press("Turn away Guest 3")
    expect(host.sheet).to_contain_text("Guest 3Turned away")
    host.press("Admit all 19")
    expect(host.page.locator("#door")).to_be_hidden()
    expect(ann.prompt).to_have_text("You are number 1 in the queue")
    expect(watcher.field("Message")).to_be_enabled()
