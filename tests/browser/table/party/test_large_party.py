"""A phone at a party of more than thirty, which is sent only its own seat and a few counts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import PARTY_NAMES, eighteens, stack_party

NAMES = [*PARTY_NAMES, *(f"Guest {number}" for number in range(30, 200))]
SIZES = [31, pytest.param(200, marks=pytest.mark.long)]


@pytest.fixture
def server(start_server):
    """Nobody is left behind, however slowly the test runs."""
    return start_server(clocks={"COUNTDOWN_SECONDS": 120, "LAST_CALL_SECONDS": 60})


def seat_guests(server, count, **options):
    """The first hosts. Their sockets are a phone's, since whole views are slow to read."""
    players = [server.player(name) for name in NAMES[:count]]
    links = players[0].host(name="Casino night", preset="party", turn_seconds=120, **options)
    return links, [player.sit(links["key"] + "?frames=brief") for player in players]


def bet(guests):
    for guest in guests:
        guest.between("bet", amount=5 + guest.seat["seat"])
        guest.ready()


def stand(guests):
    for guest in guests:
        if guest.sync() and guest.seat["turn"]:
            guest.move("stand")


def line(visitor):
    return visitor.page.locator("#progress > *")


@pytest.mark.parametrize("size", SIZES)
def test_a_phone_keeps_my_place_and_my_neighbours_and_finds_anyone(server, visit, size):
    links, guests = seat_guests(server, size)
    host = visit(links["url"], player=guests[0].player)
    me = visit(links["url"], player=guests[20].player, prepare=with_axe)
    watcher = visit(links["watch_url"])
    expect(line(me).first).to_have_text(f"{size} players")
    expect(host.page.locator("#fill-table")).to_be_hidden()

    # Everyone beats the dealer, so the largest bet leads.
    hands = [
        f"{'SHDC'[seat % 4]}{'TJQK'[seat // 4 % 4]} {'SHDC'[seat % 4]}9" for seat in range(size)
    ]
    stack_party(server, hands, "DK S7")
    bet(guests[:3])
    expect(line(me).last).to_have_text(f"3 of {size} have bet")
    bet(guests[3:])
    stand(guests[:5])
    expect(line(me).last).to_have_text(f"{size - 5} still deciding")
    me.press("Stand")
    expect(me.prompt).to_have_text(re.compile("Waiting"))
    stand(guests[5:20] + guests[21:])

    expect(line(me).first).to_have_text(re.compile(f"{size - 20}th of {size}"))
    leaders = NAMES[size - 3 : size][::-1]
    expect(me.page.locator(".rung .name")).to_have_text([*leaders, *NAMES[22:17:-1]])
    expect(watcher.page.locator(".rung .name")).to_have_text(leaders)
    assert me.layout_faults() == []

    me.page.locator("#ladder").get_by_text("See all").click()
    rows = me.sheet.locator("tbody tr")
    expect(rows).to_have_count(size)
    audit(me)
    me.field("Find a name").fill(" TOMAS")
    expect(rows).to_have_text([re.compile(f"{size - 19}.*Tomás.*9.*\\+24")])
    watcher.press("Every hand")
    expect(watcher.sheet.locator("tbody tr")).to_have_count(size)

    watcher.page.goto("about:blank")
    watcher.page.goto(links["watch_url"] + "#replay=1")
    expect(watcher.page.locator("#replay p")).to_contain_text("Round 1")
    watcher.page.locator("#ladder").get_by_text("See all").click()
    expect(watcher.sheet.locator("tbody tr")).to_have_count(size)


@pytest.mark.parametrize(("size", "reloads"), [(31, False), (31, True), (200, False)])
@pytest.mark.long
def test_a_phone_verifies_its_hand_without_the_history_unless_it_reloads(
    server, visit, size, reloads
):
    links, guests = seat_guests(server, size - 1)
    zed = server.player("Zed")
    me = visit(links["url"], player=zed).sit_down()
    second_tab = visit(links["url"], beside=me)
    expect(second_tab.my_seat).to_be_visible()
    fetched = []
    me.page.on("request", lambda request: fetched.append(request.url))
    me.bet(10)
    expect(line(me).last).to_have_text(f"1 of {size} have bet")
    bet(guests)
    guests.append(zed.join(links["key"] + "?frames=brief"))
    if reloads:
        expect(me.my_seat.locator(".card").first).to_be_visible()
        me.page.reload()
        expect(me.my_seat.locator(".card").first).to_be_visible()
    # The shoe is honest, so anything may come.
    for guest in guests:
        if guest.sync() and "decline" in guest.seat["actions"]:
            guest.between("decline")
    stand(guests)
    expect(me.page.locator("#mark .mark span")).to_have_text("Verified")
    assert reloads or not [url for url in fetched if "/history" in url]
    second_tab.press("Menu", "History")
    expect(second_tab.sheet.locator(".mark span")).to_have_text(["Verified"])


@pytest.mark.long
def test_the_last_call_warns_only_those_who_are_awaited(server, visit):
    links, guests = seat_guests(server, 31)
    slow, quick = (visit(links["url"], player=guests[seat].player) for seat in (30, 0))
    for visitor in (slow, quick):
        expect(visitor.page.locator("#ladder")).to_be_visible()
        visitor.record(visitor.page.locator("#last-call"))
    stack_party(server, eighteens(31), "DK S7")
    bet(guests[:30])
    expect(slow.page.locator("#last-call")).to_have_text("Last call! Bet now")
    bet(guests[30:])
    stand(guests[:30])
    expect(slow.page.locator("#last-call")).to_have_text("Last call! Choose now")
    stand(guests[30:])
    expect(slow.page.locator("#last-call")).to_be_empty()
    assert not any(quick.recorded())


@pytest.mark.long
def test_a_crowds_reactions_are_counted_in_one_line(server, visit):
    links, guests = seat_guests(server, 31)
    me = visit(links["url"], player=guests[0].player)
    expect(me.my_seat).to_be_visible()
    me.page.locator("#open-company").click()
    guests[1].do("chat", text="Good luck")
    for count, guest in enumerate(guests[:12], 1):
        guest.do("react", emoji="🔥")
        expect(me.page.locator("#chat p").last).to_have_text(f"🔥 {count}")
    expect(me.page.locator("#chat p")).to_have_count(2)
    expect(me.page.locator("#progress .bubble")).to_have_count(0)


@pytest.mark.long
def test_a_large_knock_out_counts_everyone_and_shows_my_race(server, visit):
    links, guests = seat_guests(server, 31)
    guests[0].do("configure", format="knockout", stage_rounds=3)
    host, me = (visit(links["url"], player=guests[seat].player) for seat in (0, 30))
    expect(me.detail).to_contain_text("Ann")
    host.page.get_by_role("button", name=re.compile("Start.*31")).click()
    guests[0].wait_for(lambda: guests[0].table["evening"]["started"])
    stack_party(server, eighteens(31), "DK S7")
    smallest = guests[0].table["evening"]["stage"]["smallest_bet"]
    for seat, guest in enumerate(guests):
        guest.between("bet", amount=smallest + seat)
        if not guest.seat["ready"]:
            guest.ready()
    stand(guests)
    expect(me.page.locator(".rung.me b")).to_have_text("1")
    expect(me.page.locator("#race")).to_have_class("ahead")
    expect(host.page.locator(".rung.me b")).to_have_text("31")
    host.page.locator("#open-company").click()
    expect(host.page.locator("#standings .who")).to_have_count(0)

    # A bet does not lower the stack that a rank goes by.
    stacks = me.page.locator(".rung > :last-child")
    before = stacks.all_text_contents()
    stack_party(server, eighteens(31), "DK S7")
    for seat, guest in enumerate(guests):
        guest.between("bet", amount=200 + 20 * seat)
        if not guest.seat["ready"]:
            guest.ready()
    expect(me.button("Stand")).to_be_visible()
    expect(stacks).to_have_text(before)


@pytest.mark.long
def test_the_host_of_a_large_party_still_sees_the_bots(server, visit):
    links, guests = seat_guests(server, 31)
    guests[0].do("add_bot")
    host = visit(links["url"], player=guests[0].player)
    expect(host.my_seat).to_be_visible()
    host.press("Menu", "People and bots", "Bots")
    expect(host.sheet.get_by_role("button", name=re.compile("^Remove (?!all)"))).to_have_count(1)


@pytest.mark.long
def test_the_201st_queues_and_is_told_so(server, visit):
    links, guests = seat_guests(server, 200)
    late = visit(links["url"])
    expect(late.prompt).to_have_text("The table is full")
    name = late.field("Your name")
    name.fill("Christopher")
    expect(late.button("Join the queue")).to_be_visible()
    assert name.evaluate("(field) => field.scrollWidth <= field.clientWidth")
    late.page.locator("#join button").click()
    expect(late.prompt).to_have_text("You are number 1 in the queue")
    guests[150].do("leave")
    expect(late.my_seat).to_be_visible()
