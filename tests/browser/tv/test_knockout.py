"""A knock-out on the TV, and the phones that keep step with it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.crowd import (
    deal_stage_round,
    pat_hands,
    seat_knockout,
    seat_party,
)
from tests.browser.support.visitor import DESKTOP, with_clock
from tests.browser.tv.test_fit import LONGEST_NAMES, far_server, open_tv  # noqa: F401
from tests.browser.tv.test_tv import CODE, at_home, check_layout
from tests.support.made_up_languages import LONG, RIGHT_TO_LEFT

TICK_MS = 900


def in_one_line(text):
    return " ".join(text.replace("\u2068", "").replace("\u2069", "").split())


def texts(screen, selector):
    found = screen.page.locator(selector).filter(visible=True).all_text_contents()
    return list(map(in_one_line, found))


def run_until(selector, *screens):
    """Moves the stopped clocks on together, until the first screen shows that. Yields each tick."""
    for _ in range(100):
        if screens[0].page.locator(selector).filter(visible=True).count():
            return
        yield
        for screen in screens:
            screen.page.clock.run_for(TICK_MS)
    raise AssertionError(f"{selector} never came")


def skip_to(selector, *screens):
    for _ in run_until(selector, *screens):
        pass


def settle(server, seats, totals, bets, rounds=1):
    """Against the dealer's 19."""
    for _ in range(rounds):
        deal_stage_round(server, seats, pat_hands(totals), bets)


@pytest.mark.long
def test_the_tv_and_a_phone_go_from_the_start_through_a_cut_to_the_podium(server, visit):
    links, seats = seat_knockout(server, 6, teams=["Reds", "Blues"])
    tv = visit(f"{at_home(server)}/tv/{links['key']}", screen=DESKTOP, prepare=with_clock)
    on_tv = tv.page.locator
    expect(on_tv("#rules li")).to_have_count(3)
    expect(on_tv("#rules")).to_contain_text("Every 3 rounds")
    expect(on_tv("#countdown")).to_have_text("6 players · Waiting for the host to start")
    expect(on_tv(".code")).to_have_text(CODE)
    check_layout(tv)

    seats[0].do("start")
    expect(on_tv("#round")).to_have_text("Stage 1 of 2 · Round 1 of 3")
    settle(server, seats, [20, 20, 20, 18, 18, 18], [500, 400, 100, 100, 200, 300])
    settle(server, seats, [19] * 6, [200] * 6)
    chidi = visit(links["url"], player=seats[2].player, prepare=with_clock)
    expect(on_tv("#call h2")).to_have_text("Last round of this stage")
    expect(on_tv(".lane > :first-child .name")).to_have_text(["Ann", "Bo", "Chidi"])
    expect(on_tv(".lane > :last-child .margin")).to_have_text(
        ["200 behind", "300 behind", "400 behind"]
    )
    seats[3].between("bet", amount=777)
    seats[3].ready()
    expect(on_tv(".wager.sealed")).to_have_count(1)
    assert "777" not in tv.page.inner_text("body")
    check_layout(tv)

    hands, bets = pat_hands([20, 20, 17, 19, 12, 12]), [250, 250, 250, 777, 250, 250]
    deal_stage_round(server, seats, hands, bets, dealer="D6 S4 H3 C5", deciding=[2])
    expect(on_tv(".runner .wager")).to_have_text([f"Bet {chips}" for chips in bets])
    expect(chidi.button("Stand")).to_be_enabled()
    expect(chidi.page.locator("#outlook")).to_be_attached()
    screens = tv, chidi
    for screen in screens:
        screen.stop_time()
    seats[2].move("stand")
    for screen in screens:
        expect(screen.page.locator("#outlook")).to_be_visible()
    assert texts(tv, "#outlook p") == texts(chidi, "#outlook p")
    assert texts(tv, "#outlook p") == [
        "Dealer busts or gets 17 to 19: Dee goes through",
        "Dealer gets 20 or 21: Chidi goes through",
    ]
    check_layout(tv)

    def what_could_spoil_it():
        return texts(tv, "#race, .board, #round"), texts(chidi, ".stack, .net, #round, #notices")

    unspoilt, drawn = what_could_spoil_it(), []
    for _ in run_until(".came b", *screens):
        assert what_could_spoil_it() == unspoilt
        assert texts(tv, "#dealer .total") == texts(chidi, "#dealer .total")
        drawn += texts(tv, "#dealer .total")
    assert min(drawn.count(total) for total in ("6", "10", "13", "18")) * TICK_MS > 1500

    expect(on_tv(".runner .stack")).to_have_text(["1,750", "1,650", "850", "1,677", "550", "450"])
    expect(chidi.my_seat.locator(".stack")).to_have_text("850")
    check_layout(tv)
    skip_to("#cut", *screens)
    expect(on_tv("#cut .through .name")).to_have_text(["Ann", "Dee", "Bo"])
    expect(on_tv("#cut .out .name")).to_have_text(["Chidi", "Eun-ji", "Farid"])
    expect(chidi.my_seat.locator(".stack")).to_have_text("1,000")
    check_layout(tv)

    tv.page.clock.fast_forward(10_000)
    tv.page.clock.resume()
    expect(on_tv("#round")).to_have_text("The final · Round 1 of 3")
    expect(on_tv(".runner .name")).to_have_text(["Ann", "Bo", "Dee"])
    settle(server, seats, [19] * 6, [200] * 6, rounds=2)
    settle(server, seats, [18, 20, 20, 20, 18, 18], [250, 300, 1000, 250, 250, 250])
    tv.page.clock.fast_forward(60_000)
    expect(on_tv(".podium .name")).to_have_text(["Bo", "Dee", "Ann"])
    expect(on_tv(".winning-team")).to_contain_text("Blues")
    check_layout(tv)


@pytest.mark.long
@pytest.mark.parametrize(("language", "teams"), [(LONG, 8), (RIGHT_TO_LEFT, 0)])
def test_thirty_with_the_longest_names_fit_in_every_stage(far_server, visit, language, teams):  # noqa: F811
    options = {"teams": [name[:24] for name in LONGEST_NAMES[:teams]]} if teams else {}
    links, seats = seat_knockout(far_server, 30, LONGEST_NAMES, **options)
    tv = open_tv(far_server, visit, links, language)
    on_tv = tv.page.locator
    expect(on_tv("#arrivals li")).to_have_count(20)
    check_layout(tv)
    seats[0].do("start")

    for stage in range(4):
        bets = [100 + 7 * ((number + 11 * stage) % 30) for number in range(30)]
        settle(far_server, seats, [20, 18] * 15, bets)
        settle(far_server, seats, [19] * 30, [200] * 30)
        hands = pat_hands([17 + number % 4 for number in range(30)])
        deal_stage_round(far_server, seats, hands, [600] * 30, deciding=[0])
        expect(on_tv("#call p")).to_contain_text(LONGEST_NAMES[0])
        expect(on_tv(".lane")).to_have_count(2 if stage in (1, 2) else 1)
        check_layout(tv)
        tv.stop_time()
        seats[0].move("stand")
        expect(on_tv("#outlook")).to_be_visible()
        check_layout(tv)
        skip_to("#cut, .podium", tv)
        expect(on_tv("#cut .back").filter(visible=True)).to_have_count(int(stage in (1, 2)))
        check_layout(tv)
        tv.page.clock.resume()


@pytest.mark.long
def test_a_casual_evenings_last_round_says_who_wins_on_what(server, visit):
    links, seats = seat_party(server, 3)
    seats[0].do("configure", rounds=1, wait_for_host=True, teams=["Reds", "Blues"])
    tv = visit(f"{at_home(server)}/tv/{links['key']}", screen=DESKTOP, prepare=with_axe)
    on_tv = tv.page.locator
    seats[1].between("bet", amount=5)
    seats[1].ready()
    expect(on_tv("#arrivals .ready")).to_have_count(1)
    expect(on_tv("#rules")).to_be_hidden()
    seats[0].do("start")
    expect(on_tv("#teams .name")).to_have_text(["Reds", "Blues"])
    expect(on_tv("#welcome")).to_be_hidden()

    deal_stage_round(server, seats, pat_hands([12, 20, 18]), [100, 10, 50], deciding=[0])
    expect(on_tv("#call h2")).to_contain_text("biggest bet")
    tv.record(on_tv("#outlook"))
    audit(tv)
    seats[0].move("stand")
    expect(on_tv(".podium .name")).to_have_text(["Bo", "Chidi", "Ann"])
    assert in_one_line(tv.recorded()[0]) == (
        "Dealer busts: Ann wins Dealer gets 17: Chidi wins Dealer gets 18 to 21: Bo wins"
    )


SPILLS = """tiles => tiles.flatMap(tile => {
  const { left, right, bottom } = tile.getBoundingClientRect();
  return [...tile.querySelectorAll(".stack, .wager, .name, .card, .total")].filter(part => {
    const box = part.getBoundingClientRect();
    const isThumbnail = part.matches(".card") && box.height < 80;
    return isThumbnail || box.left < left || box.right > right || box.bottom > bottom;
  }).map(part => part.outerHTML);
})"""


@pytest.mark.parametrize(
    "count", [5, *(pytest.param(count, marks=pytest.mark.long) for count in (8, 12))]
)
@pytest.mark.long
def test_a_final_or_a_last_round_called_early_has_room_for_each_hand(server, visit, count):
    links, seats = seat_knockout(server, count, LONGEST_NAMES, teams=["Reds", "Blues"])
    seats[0].do("start")
    bets = [1000 - number for number in range(len(seats))]
    settle(server, seats, [20] * len(seats), bets)
    seats[0].do("last_round")
    tv = visit(f"{at_home(server)}/tv/{links['key']}", screen=DESKTOP)
    on_tv = tv.page.locator
    is_final = count == 5
    expect(on_tv("#round")).to_have_text("The final · Last round" if is_final else "Last round")
    deal_stage_round(server, seats, pat_hands([18] * len(seats)), [1500] * len(seats), deciding=[0])
    expect(on_tv("#call p")).to_contain_text(LONGEST_NAMES[0])
    figures = [f"{1000 + bet:,}" if is_final else f"+{bet:,}" for bet in bets[:8]]
    expect(on_tv(".runner .stack")).to_have_text(figures)
    expect(on_tv("#teams")).to_be_hidden()
    assert texts(tv, ".line span") == (["▼ 4 more"] if count == 12 else [])
    assert on_tv(".runner").evaluate_all(SPILLS) == []
    check_layout(tv)
