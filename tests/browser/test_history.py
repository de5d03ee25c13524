import csv
import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.sources import import_source
from tests.support.long_history import give_history, long_party


@pytest.fixture
def played(server, visit):
    """A player whose name is a formula has split eights and won, and then lost a round."""
    player = server.player("=1+1")
    links = player.host(preset="vegas", private=True)
    server.stack("S8 H6 D8 HT  C3 SK  CT  H9   ST DK S6 D9   SA C9 HK C8")
    seat = player.sit(links["key"])
    for moves in (["split", "double", "stand"], ["stand"]):
        seat.between("bet", amount=30)
        seat.ready()
        for move in moves:
            seat.move(move)
    ann = visit(links["url"], player=player, prepare=with_axe)
    expect(ann.my_seat).to_be_visible()
    ann.press("Menu", "History")
    return ann, links, seat


@pytest.mark.long
def test_a_round_is_replayed_step_by_step_and_shared_by_a_link_that_only_watches(played, visit):
    ann, links, _ = played
    expect(ann.sheet.locator("article h3")).to_have_text(["Round 2", "Round 1"])
    audit(ann)
    ann.press("Replay round 1")
    ann.expect_cards(0, "S8")
    expect(ann.seat(0).locator(".stack")).to_have_text("970")
    ann.press("Next", "Next", "Next", "Next", "Next")
    ann.expect_cards(0, "S8 C3 D8")
    ann.expect_cards("dealer", "H6 ??")
    ann.press("Back")
    ann.expect_cards(0, "S8 D8")
    audit(ann)

    ann.press("Link")
    link = ann.field("Link to watch it").input_value()
    assert links["key"] not in link
    friend = visit(link)
    friend.press("Play")
    friend.expect_cards("dealer", "H6 HT H9")
    expect(friend.page.locator("#replay p")).to_contain_text("The end. The dealer busts with 25.")
    friend.expect_cards(0, "S8 C3 SK D8 CT")
    expect(friend.seat(0).locator(".outcome")).to_have_text(["Win", "Win"])
    expect(friend.seat(0).locator(".facts > *")).to_have_text(["1,090", "+90"])
    friend.press("Live")
    friend.expect_cards("dealer", "DK D9")
    expect(friend.button("Sit down")).to_be_hidden()


def test_a_replay_gives_way_to_my_turn(server, visit):
    player = server.player("Ann")
    links = player.host()
    server.stack("SA H9 SK H8")
    server.stack("S5 HT S6 H8")
    seat = player.sit(links["key"])
    seat.ready()
    ann = visit(f"{links['url']}#replay=1", player=player)
    expect(ann.button("Next")).to_be_visible()
    expect(ann.my_seat.locator(".stack")).to_be_hidden()
    seat.ready()
    ann.expect_moves("Hit", "Stand")
    ann.expect_cards(0, "S5 S6")
    expect(ann.my_seat.get_by_text("1W 0P 0L")).to_be_visible()


def test_downloads_and_statistics(played):
    ann, *_ = played

    def download(label):
        with ann.page.expect_download() as saved:
            ann.press(label)
        return saved.value.path().read_text(encoding="utf-8-sig")

    assert [round["number"] for round in json.loads(download("Download JSON"))["rounds"]] == [2, 1]
    rows = list(csv.DictReader(download("Download CSV").splitlines()))
    assert [(row["player"], row["cards"], row["bet"], row["net"]) for row in rows] == [
        ("'=1+1", "S8 C3 SK", "60", "90"),
        ("'=1+1", "D8 CT", "30", ""),
        ("'=1+1", "ST S6", "30", "-30"),
    ]


def test_the_chart_of_my_chips_counts_no_grant_as_winnings(server, played):
    ann, _, seat = played
    seat.do("grant", player=seat.player.id, amount=500)
    seat.between("bet", amount=65)
    seat.ready()
    expect(ann.my_seat.locator(".net")).to_have_text("+97.5")
    ann.press("My statistics")
    expect(ann.sheet).to_contain_text("Chips won or lost: now +157.5, low 0, high +157.5")
    audit(ann)


@pytest.mark.long
def test_a_download_has_every_page_of_a_large_partys_history(start_server, visit):
    server = start_server()
    links = server.stranger().host(private=True)
    give_history(server, links, long_party(200, 60, played=1))
    page = visit(links["watch_url"]).page
    whole = import_source(page, "live/past-rounds.js").evaluate(
        """async ({ fetchWholeHistory }, key) => {
          const { rounds, shoes, next } = await fetchWholeHistory(key);
          return [...[rounds, shoes].map((all) => all.map(({ number }) => number)), next];
        }""",
        links["watch_key"],
    )
    assert whole == [list(range(60, 0, -1))] * 2 + [None]
