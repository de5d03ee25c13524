"""The page checks each shoe by itself, on plain HTTP too, and catches a server that cheats."""

import copy
import hashlib
import json
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PLAIN_HTTP_HOST
from tests.browser.support.relay import through
from tests.support.javascript import verdicts

CONSISTENT = "Consistent, but without your contribution"
OTHER = "ab" * 32


def mark(visitor):
    return visitor.page.locator("#mark .mark span")


def assert_consistent_in_history(visitor):
    visitor.press("Menu", "History")
    expect(visitor.sheet.locator(".mark span")).to_have_text(CONSISTENT)


def test_an_honest_shoe_is_verified_for_those_who_stirred_it(server, visit):
    links = server.player("Host").host(preset="showdown")
    url = f"http://{PLAIN_HTTP_HOST}:{server.port}/t/{links['key']}"
    ann = visit(url).sit_down("Ann")
    watcher = visit(links["watch_url"])
    assert ann.page.evaluate("crypto.subtle") is None
    expect(mark(ann)).to_have_text("Not revealed yet")

    ann.page.reload()
    ann.press("Deal me in")
    expect(mark(ann)).to_have_text("Verified")
    assert_consistent_in_history(watcher)
    ann.press("Play again")
    expect(ann.page.locator("#announcer p", has_text="You: ")).to_have_count(12)
    ann.press("Menu", "History")
    expect(ann.sheet.locator(".mark span")).to_have_text(["Verified", "Verified"])


def test_a_server_that_stacks_the_shoe_is_caught(start_server, visit):
    server = start_server(cheats_openly=True)
    server.stack("S5 HA S6 HK")
    ann = visit(server.player("Host").host()["url"]).sit_down("Ann")
    ann.press("Deal me in")
    expect(mark(ann)).to_have_text("Does not match")
    expect(ann.page.locator("#alarm")).to_contain_text("does not match")


def test_a_payout_cut_by_50_is_caught(server, visit):
    def cut_the_payout(frame):
        for seat in frame.get("seats", ()):
            # After a push, `net` is not among the changes.
            if seat.get("net") or any(hand["outcome"] for hand in seat.get("hands", ())):
                seat["net"] = (seat.get("net") or 0) - 50
        return [frame]

    links = server.player("Host").host(preset="party", turn_seconds=1)
    ann = visit(links["url"], prepare=through(cut_the_payout)).sit_down("Ann")
    watcher = visit(links["watch_url"])
    ann.bet(100)
    expect(ann.page.locator("#alarm")).to_contain_text("does not match")
    assert_consistent_in_history(watcher)


def is_a_deal(frame):
    return any(event["type"] == "deal" for event in frame.get("events", ()))


def deal_a_showdown(server, visit, relay):
    url = server.player("Host").host(preset="showdown")["url"]
    ann = visit(url, prepare=through(relay)).sit_down("Ann")
    ann.press("Deal me in")
    return ann


@pytest.mark.parametrize("with_events", [True, False])
def test_an_honest_proof_does_not_cover_other_cards_shown_after_it(server, visit, with_events):
    def swap_hands(frame):
        if is_a_deal(frame):
            dealer, [hand] = frame["table"]["dealer"], frame["seats"][0]["hands"]
            dealer["cards"], hand["cards"] = hand["cards"], dealer["cards"]
            frame["events"] = frame["events"] if with_events else []
        return [frame]

    expect(mark(deal_a_showdown(server, visit, swap_hands))).to_have_text("Does not match")


def test_an_honest_proof_does_not_cover_another_round(server, visit):
    def renumber(frame):
        if is_a_deal(frame):
            frame["table"]["round"] += 1
        return [frame]

    ann = deal_a_showdown(server, visit, renumber)
    expect(ann.button("Play again")).to_be_visible()
    expect(mark(ann)).to_have_text(CONSISTENT)


def test_a_watched_round_needs_only_its_proof(server, visit):
    fetched = []
    ann = visit(server.player("Host").host(preset="showdown")["url"]).sit_down("Ann")
    ann.page.on("request", lambda request: fetched.append(request.url))
    ann.press("Deal me in")
    expect(mark(ann)).to_have_text("Verified")
    assert not [url for url in fetched if "/history" in url]


@pytest.mark.parametrize("proofs", [[], [{"seed": OTHER}], [{"unopened": [0]}]])
@pytest.mark.long
def test_the_history_stands_in_for_a_proof_that_is_lost_or_wrong(server, visit, proofs):
    def spoil(frame):
        return [frame | proof for proof in proofs] if frame["type"] == "proof" else [frame]

    expect(mark(deal_a_showdown(server, visit, spoil))).to_have_text("Verified")


@pytest.mark.long
def test_a_player_whose_pledge_is_dropped_still_checks(start_server, visit):
    def drop_the_pledge(frame):
        if frame["type"] == "shoe":
            frame["next"]["pledges"] = []
        return [] if frame["type"] == "proof" else [frame]

    server = start_server(cheats_openly=True)
    server.stack("S5 HA S6 HK")
    expect(mark(deal_a_showdown(server, visit, drop_the_pledge))).to_have_text("Does not match")


def test_a_slow_reader_who_gets_the_cards_before_their_shoe_raises_no_alarm(server, visit):
    late = []

    def shoe_last(frame):
        if frame["type"] == "shoe" and frame["revealed"]:
            late.append(frame)
            return []
        return [frame, *late] if is_a_deal(frame) else [frame]

    expect(mark(deal_a_showdown(server, visit, shoe_last))).to_have_text("Verified")


def test_a_built_in_game_whose_rules_bring_a_dealing_is_caught(server, visit):
    def add_dealing(frame):
        dealing = {"deck": ["SA"], "draws": {}, "discards": {}}
        return [frame | {"dealing": dealing} if frame["type"] == "rules" else frame]

    expect(mark(deal_a_showdown(server, visit, add_dealing))).to_have_text("Does not match")


def test_a_shoe_that_ends_while_the_history_is_read_raises_no_alarm(server, visit):
    ann = deal_a_showdown(server, visit, lambda frame: [frame])
    expect(mark(ann)).to_have_text("Verified")

    def one_shoe_ahead(route):
        history = route.fetch().json()
        history["shoes"].insert(0, history["shoes"][0] | {"number": 2, "last_round": 3})
        route.fulfill(json=history)

    ann.page.route("**/history?*", one_shoe_ahead)
    ann.page.reload()
    expect(mark(ann)).to_have_text("Verified")


@pytest.fixture
def evidence(server, visit):
    """An honest round with two contributions: the history, and what Ann's page saw."""
    links = server.player("Host").host(preset="showdown")
    ann, bob = (visit(links["url"]).sit_down(name) for name in ("Ann", "Bob"))
    expect(ann.seat(1)).to_contain_text("Bob")
    ann.press("Deal me in")
    bob.press("Deal me in")
    expect(mark(ann)).to_have_text("Verified")
    history = server.stranger().get(f"/api/tables/{links['key']}/history")
    saw = defaultdict(dict)
    for name, note in ann.page.evaluate("({...localStorage})").items():
        if name.startswith("upcard.table "):
            *_, kind, key = name.split()
            saw[kind][key] = json.loads(note)
    return {"shoe": history["shoes"][0], "round": history["rounds"][0], "saw": saw}


def seen_shoe(case):
    return case["saw"]["shoes"][str(case["shoe"]["number"])]


def open_at_a_large_table(case, change=list):
    opening = seen_shoe(case)["openings"][0]
    pledges = bytes.fromhex("".join(change(opening["pledges"])))
    opening.update(pledges=opening["pledges"][:1], hash=hashlib.sha256(pledges).hexdigest())


FORGERIES = {
    "a pledge added after their hash": lambda case: open_at_a_large_table(case, lambda p: p[:1]),
    "pledges reordered after their hash": lambda case: open_at_a_large_table(case, reversed),
    "another seed": lambda case: case["shoe"].update(seed=OTHER),
    "another commitment shown": lambda case: seen_shoe(case)["commitments"].append(OTHER),
    "a false pledge": lambda case: case["shoe"]["contributions"][1].update(pledge=OTHER),
    "a pledge added late": lambda case: seen_shoe(case)["openings"][0]["pledges"].pop(),
    "pledges reordered": lambda case: seen_shoe(case)["openings"][0]["pledges"].reverse(),
    "cards out of order": lambda case: case["round"]["cards"].reverse(),
    "a skipped card": lambda case: case["round"].update(position=1),
    "a card for nobody": lambda case: case["round"]["seats"][0]["hands"][0]["cards"].pop(),
    "another size of shoe": lambda case: case["saw"]["rounds"]["1"].update(decks=2),
    "pledges that I saw, left out": lambda case: seen_shoe(case)["openings"][0]["pledges"].append(
        OTHER
    ),
    "a seat that I never saw": lambda case: case["saw"]["rounds"]["1"]["held"].update(seats="0"),
    "another game": lambda case: case["saw"]["rounds"]["1"]["held"].update(game="open"),
    "pledges to pick from": lambda case: case["shoe"]["contributions"].extend(
        [{"pledge": OTHER, "contribution": None}] * 6
    ),
    "a seed that is not plain hex": lambda case: case["shoe"].update(
        seed=case["shoe"]["seed"].upper()
    ),
    "other cards dealt": lambda case: min(case["saw"]["rounds"]["1"]["dealt"].values()).reverse(),
    "a decision that was not recorded": lambda case: case["saw"]["rounds"]["1"].update(
        acted={"1": ["0 hit"]}
    ),
    "other cards shown": lambda case: case["saw"]["rounds"]["1"]["held"].update(dealer="SA"),
}


def begin_in_the_middle(case):
    rest = case["round"]["cards"][1:3]
    seat = {"seat": 0, "hands": [{"cards": rest}]}
    total = sum({"A": 11}.get(rank) or ("23456789" + rank).index(rank) + 2 for _, rank in rest)
    seat["hands"][0]["outcome"] = {21: "blackjack", 22: "bust"}.get(total, "push")
    case["round"].update(number=2, position=1, preset="solo", cards=rest, seats=[seat], dealer=[])


# These prove no lie, but leave the server room to have chosen.
GAPS = {
    "an opening passed over": lambda case: seen_shoe(case)["openings"].insert(
        0, {"contribution": OTHER, "pledges": []}
    ),
    "the first round left out": lambda case: case["round"].update(number=2),
    "a round from the middle of a shoe, without its start": begin_in_the_middle,
    "the shoe put off by a round": lambda case: (
        case["round"].update(number=2),
        case["shoe"].update(first_round=2),
    ),
}


def as_earlier_pages_noted(case):
    del case["saw"]["rounds"]["1"]["held"]["dealing"]
    del seen_shoe(case)["openings"][0]["dealing"]


def test_every_forgery_turns_the_verdict(evidence):
    def verdicts_after(forgeries):
        cases = {}
        for name, forge in forgeries.items():
            forge(case := copy.deepcopy(evidence))
            cases[name] = case["shoe"], [case["round"]], case["saw"]
        return verdicts(cases)

    assert verdicts_after({"nothing": lambda case: None}) == {"nothing": "verified"}
    assert verdicts_after({"older": as_earlier_pages_noted}) == {"older": "verified"}
    assert verdicts_after({"large": open_at_a_large_table}) == {"large": "verified"}
    assert verdicts_after(FORGERIES) == dict.fromkeys(FORGERIES, "mismatch")
    assert verdicts_after(GAPS) == dict.fromkeys(GAPS, "consistent")
