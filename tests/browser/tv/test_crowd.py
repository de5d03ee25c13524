"""A large party on the TV, and on its host's phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import crowd_of, seat_crowd
from tests.browser.tv.test_fit import open_tv
from tests.browser.tv.test_tv import check_layout
from tests.support.knockout import cards_for
from tests.support.made_up_languages import LONG

SIZES = [35, pytest.param(200, marks=pytest.mark.long)]


@pytest.fixture
def patient_server(start_server):
    """Its countdown and its last calls wait for the test."""
    clocks = {"COUNTDOWN_SECONDS": 200, "LAST_CALL_SECONDS": 100}
    return start_server("--public-url", "https://cards.example.com", clocks=clocks)


def deal(server, seats, outcomes):
    server.stack(cards_for(outcomes))
    for number, seat in enumerate(seats):
        seat.between("bet", amount=300 + number)
    for seat in seats:
        seat.ready()


def play(seats, move="stand"):
    for seat in seats:
        if seat.sync() and seat.seat["turn"]:
            seat.move(move)


def mixed(count):
    return ["win", "lose", "push", "lose", "blackjack"] * (count // 5)


@pytest.mark.parametrize("count", SIZES)
@pytest.mark.long
def test_a_crowds_evening_from_the_arrivals_to_the_podium(patient_server, visit, count):
    server, fifth = patient_server, count // 5
    links, seats = seat_crowd(server, count, rounds=1, wait_for_host=True, teams=["Reds", "Blues"])
    tv = open_tv(server, visit, links)
    on_tv, names = tv.page.locator, crowd_of(count)
    expect(on_tv("#countdown")).to_contain_text(f"{count} players")
    expect(on_tv("#arrivals .name").last).to_have_text(names[-1])
    check_layout(tv)
    welcomed = set()
    for _ in range(count // 15 + 1):
        welcomed |= set(on_tv("#arrivals .name").all_text_contents())
        tv.page.clock.fast_forward(5000)
    assert welcomed == set(names)

    seats[0].do("start")
    deal(server, seats, mixed(count))
    expect(on_tv("#faces .thinking")).to_have_count(4 * fifth)
    expect(on_tv("#sum b")).to_have_text([f"{fifth} blackjacks", "0 bust"])
    expect(on_tv("#seats .seat")).to_have_count(24)
    check_layout(tv)
    for seat in seats[3::5]:
        while seat.sync() and seat.seat["turn"]:
            seat.move("hit")
    bust = sum(seat.seat["hands"][0]["total"] > 21 for seat in seats[3::5])
    play(seats[1:])
    expect(on_tv("#call h2")).to_have_text("Last call!")
    expect(on_tv("#call p")).to_contain_text("Waiting for \u2068Ann")
    expect(on_tv("#sum .down")).to_have_text(f"{bust} bust")
    check_layout(tv)

    play(seats[:1])
    expect(on_tv("#sum b")).to_have_count(4, timeout=15_000)
    tv.stop_time()
    whole = seats[0].player.get(f"/api/tables/{links['key']}/view")
    won = sum(seat["net"] > 0 for seat in whole["seats"])
    expect(on_tv("#sum .up")).to_have_text(f"{won} won")
    expect(on_tv("#stage.last-call")).to_have_count(0)
    check_layout(tv)
    tv.page.clock.fast_forward(10_000)
    expect(on_tv(".place-1 .name")).to_have_text(names[-1])
    check_layout(tv)

    last = whole["result"]["standings"][-1]["player"]
    loser = next(seat.player for seat in seats if seat.player.id == last["id"])
    phone = visit(f"{server.url}/t/{links['key']}", player=loser)
    listed = phone.page.locator(".crowning + .placings .name")
    expect(listed).to_have_count(12)
    expect(listed.last).to_have_text(last["name"])
    phone.page.locator("#finale").get_by_role("button", name="See all").click()
    expect(listed).to_have_count(count)
    phone.page.locator("#afterwards").get_by_role("button", name="Share").click()
    expect(phone.sheet.locator("textarea")).to_have_value(re.compile(rf"\n{count}\. "))


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", LONG])
def test_a_knock_out_of_two_hundred_fits_through_a_cut(patient_server, visit, language):
    links, seats = seat_crowd(patient_server, 200, format="knockout", stage_rounds=3)
    tv = open_tv(patient_server, visit, links, language)
    on_tv = tv.page.locator
    check_layout(tv)
    seats[0].do("start")
    for outcomes in mixed(200), ["push", "win"] * 100, ["win", "push"] * 100:
        deal(patient_server, seats, outcomes)
        play(seats[1:])
        expect(on_tv("#call h2")).to_have_text(tv.said("Last call!"), timeout=15_000)
        check_layout(tv)
        play(seats[:1])
    expect(on_tv("#cut")).to_be_visible(timeout=30_000)
    tv.stop_time()
    check_layout(tv)
    tv.page.clock.fast_forward(10_000)
    expect(on_tv(".lane")).to_have_count(2)
    check_layout(tv)


@pytest.mark.long
def test_a_flood_of_chat_and_reactions_stays_readable(patient_server, visit):
    links, seats = seat_crowd(patient_server, 12)
    tv = open_tv(patient_server, visit, links)
    on_tv = tv.page.locator
    tv.stop_time()
    for number, seat in enumerate(seats):
        seat.do("chat", text=f"Line {number}")
        seat.do("react", emoji="👏" if number < 11 else "😭")
    expect(on_tv("#reactions .name")).to_have_text(["Ann", "Bo", "Chidi", "× 8", "Lena"])
    for first in 0, 8, 10:
        expect(on_tv("#chat .words")).to_have_text([f"Line {first}", f"Line {first + 1}"])
        tv.page.clock.run_for(3000)
    expect(on_tv("#reactions p")).to_have_count(0)


@pytest.mark.long
def test_a_crowds_reactions_are_counted_below_the_game(patient_server, visit):
    links, seats = seat_crowd(patient_server, 35)
    tv = open_tv(patient_server, visit, links)
    on_tv = tv.page.locator
    deal(patient_server, seats, mixed(35))
    expect(on_tv("#seats .seat")).to_have_count(24)
    tv.stop_time()
    stage = on_tv("#stage").bounding_box()
    for number, seat in enumerate(seats[:14]):
        seat.do("chat", text="Finance is going to win this one")
        seat.do("react", emoji="👍👏😂😮😭🔥🍀"[number % 7])
    expect(on_tv("#reactions .name")).to_have_text(["× 2"] * 7)
    assert on_tv("#stage").bounding_box() == stage
    assert on_tv("#reactions p").first.bounding_box()["y"] >= stage["y"] + stage["height"]
    check_layout(tv)


@pytest.mark.parametrize("count", SIZES)
@pytest.mark.long
def test_a_host_admits_a_crowd_at_a_press_and_finds_one_of_them(server, visit, count):
    links, (own,) = seat_crowd(server, 1)
    own.do("require_approval", on=True)
    guests = [
        server.player(name).join(f"{links['key']}?frames=brief") for name in crowd_of(count)[1:]
    ]
    for guest in guests:
        guest.do("knock")
    host = visit(links["url"], player=own.player, prepare=with_axe)
    expect(host.button(f"All {count - 1}")).to_be_visible()
    expect(host.button("Turn away")).to_be_hidden()
    host.press("Admit all")
    expect(host.page.locator("#door")).to_be_hidden()
    for guest in guests:
        guest.do("sit")

    expect(host.page.locator("#felt")).to_contain_text(f"{count} players")
    host.press("Menu")
    audit(host, "People and bots")
    people = host.sheet.locator(".control .name")
    expect(people).to_have_count(count)
    search = host.sheet.get_by_role("searchbox", name="Find a name")
    search.fill("Nobody")
    expect(host.sheet).to_contain_text("Nobody here has that name.")
    search.fill("TOMAS ")
    expect(people).to_have_text([name for name in crowd_of(count) if "Tomás" in name])
    people.first.click()
    expect(host.button("Hand over")).to_be_enabled()
    host.press("Mute")
    own.wait_for(lambda: own.table["muted"] == [guests[18].player.id])
