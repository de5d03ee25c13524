"""The page checks each shoe by itself, on plain HTTP too, and catches a server that cheats."""

import copy
import hashlib
import json

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.relay import through
from tests.support.evening import Evening
from tests.support.server import ROOT
from upcard.games.presets import PRESETS
from upcard.table.shoes import shoe_frame

IMPORT = """(path) => import(new URL(`../${path}`, document.querySelector("script").src))"""


def call(visitor, module, function, *arguments):
    return visitor.page.evaluate(
        f"async ([path, args]) => (await ({IMPORT})(path)).{function}(...args)",
        [module, list(arguments)],
    )


def mark(visitor):
    return visitor.page.locator("#mark .mark span")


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
    expect(mark(watcher)).to_have_text("Consistent, but without your contribution")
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
    expect(mark(ann)).to_have_text("Not revealed yet")


def test_a_slow_reader_who_gets_the_cards_before_their_shoe_raises_no_alarm(server, visit):
    late = []

    def shoe_last(frame):
        if frame.get("proof"):
            late.append(frame)
            return []
        return [frame, *late] if is_a_deal(frame) else [frame]

    expect(mark(deal_a_showdown(server, visit, shoe_last))).to_have_text("Verified")


def test_a_shoe_that_ends_while_the_history_is_read_raises_no_alarm(server, visit):
    ann = deal_a_showdown(server, visit, lambda frame: [frame])
    expect(mark(ann)).to_have_text("Verified")

    def one_shoe_ahead(route):
        history = route.fetch().json()
        history["shoes"].insert(0, history["shoes"][0] | {"number": 2, "last_round": 3})
        route.fulfill(json=history)

    def prepare(page):
        through(lambda frame: [frame | {"proof": None}])(page)
        page.route("**/history?*", one_shoe_ahead)

    watcher = visit(ann.page.url, prepare=prepare)
    expect(mark(watcher)).to_have_text("Consistent, but without your contribution")


class WatchedEvening(Evening):
    def __init__(self, *arguments, **options):
        self.frames = []
        super().__init__(*arguments, **options)

    def keep(self, change):
        super().keep(change)
        state = {"seq": len(self.frames), "table": self.view, "events": change.events}
        self.frames.append(to_builtins([shoe_frame(self.table), state]))


WATCH = f"""async (evening) => {{
  const [name, frames, {{ shoes, rounds }}] = JSON.parse(evening);
  const witness = new (await ({IMPORT})("fairness/witness.js")).Witness();
  const {{ judge }} = await ({IMPORT})("fairness/verdict.js");
  witness.attend(name);
  for (const [shoe, state] of frames) witness.seeShoes(shoe), witness.seeCards(state);
  return shoes.filter(({{ seed }}) => seed).map((shoe) => judge(shoe, rounds, witness.testimony));
}}"""


@pytest.mark.long
def test_honest_play_of_every_game_raises_no_alarm(server, visit):
    lobby = visit(server.url)
    to_the_end = {"preset": "vegas", "rules": {"decks": 1, "penetration": 1, "resplit_aces": True}}
    for seed, options in enumerate([to_the_end, *({"preset": preset} for preset in PRESETS)]):
        game = WatchedEvening("A B C D E F G", seed, **options).play_rounds(12)
        game.do("G", "leave")
        game.do("A", "new_evening")
        evening = json.dumps([seed, game.frames, to_builtins(game.download())])
        assert set(lobby.page.evaluate(WATCH, evening)) == {"consistent"}, options


def test_the_shoes_own_cards_in_the_wrong_hands_are_caught(server, visit):
    lobby = visit(server.url)
    history = to_builtins(Evening("Ann", preset="classic").play_rounds(1).download())
    [shoe], [round] = history["shoes"], history["rounds"]

    def verdict(ours, theirs):
        seat = round["seats"][0] | {"hands": [{"cards": ours}]}
        played = round | {"cards": round["cards"][:4], "seats": [seat], "dealer": theirs}
        saw = {"shoes": {}, "rounds": {}}
        return call(lobby, "fairness/verdict.js", "judge", shoe, [played], saw)

    first, upcard, second, hole = round["cards"][:4]
    assert verdict([first, second], [upcard, hole]) == "consistent"
    assert verdict([first, hole], [upcard, second]) == "mismatch"
    assert verdict([first, second], [hole, upcard]) == "mismatch"


@pytest.fixture
def evidence(server, visit):
    """An honest round with two contributions: Ann's page, the history, and what her page saw."""
    links = server.player("Host").host(preset="showdown")
    ann, bob = (visit(links["url"]).sit_down(name) for name in ("Ann", "Bob"))
    expect(ann.seat(1)).to_contain_text("Bob")
    ann.press("Deal me in")
    bob.press("Deal me in")
    expect(mark(ann)).to_have_text("Verified")
    history = server.stranger().get(f"/api/tables/{links['key']}/history")
    [saw] = ann.page.evaluate("Object.values(JSON.parse(localStorage['upcard.testimony']))")
    return ann, {"shoe": history["shoes"][0], "round": history["rounds"][0], "saw": saw}


OTHER = "ab" * 32


def seen_shoe(case):
    return case["saw"]["shoes"][str(case["shoe"]["number"])]


FORGERIES = {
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
    "other cards shown": lambda case: case["saw"]["rounds"]["1"]["held"].update(dealer="SA"),
}


# These prove no lie, but leave the server room to have chosen.
GAPS = {
    "an opening passed over": lambda case: seen_shoe(case)["openings"].insert(
        0, {"contribution": OTHER, "pledges": []}
    ),
    "the first round left out": lambda case: case["round"].update(number=2),
    "the shoe put off by a round": lambda case: (
        case["round"].update(number=2),
        case["shoe"].update(first_round=2),
    ),
}


def test_every_forgery_turns_the_verdict(evidence):
    ann, honest = evidence

    def verdict(forge):
        case = copy.deepcopy(honest)
        forge(case)
        return call(ann, "fairness/verdict.js", "judge", case["shoe"], [case["round"]], case["saw"])

    assert verdict(lambda case: None) == "verified"
    assert {name: verdict(forge) for name, forge in FORGERIES.items()} == dict.fromkeys(
        FORGERIES, "mismatch"
    )
    assert {name: verdict(gap) for name, gap in GAPS.items()} == dict.fromkeys(GAPS, "consistent")


def test_a_round_from_the_middle_of_a_shoe_is_not_verified_without_its_start(evidence):
    ann, case = evidence
    shoe, round, saw = case["shoe"], case["round"], case["saw"]
    rest = round["cards"][1:3]
    seat = {"seat": 0, "hands": [{"cards": rest}]}
    later = {"number": 2, "position": 1, "preset": "solo", "cards": rest, "seats": [seat]}
    later = round | later | {"dealer": []}
    assert call(ann, "fairness/verdict.js", "judge", shoe, [later], saw) == "consistent"


def test_the_pages_sha256_agrees_with_pythons_across_block_boundaries(server, visit):
    lobby = visit(server.url)
    for length in (0, 1, 32, 40, 55, 56, 63, 64, 65, 119, 120, 256):
        message = bytes(range(length))
        assert (
            call(lobby, "fairness/sha256.js", "sha256", message.hex())
            == hashlib.sha256(message).hexdigest()
        )


def test_the_pages_shuffle_agrees_with_the_documented_vectors(server, visit):
    lobby = visit(server.url)
    documented = (ROOT / "docs/fairness.md").read_text().split("```json")[1].split("```")[0]
    vectors = json.loads(documented)
    assert vectors
    for vector in vectors:
        key = call(lobby, "fairness/shuffle.js", "shoeKey", vector["seed"], vector["contributions"])
        order = call(lobby, "fairness/shuffle.js", "shoeOrder", key, vector["decks"])
        again = call(lobby, "fairness/shuffle.js", "shuffled", order[:10], key, 1)
        assert key == vector["key"]
        assert " ".join(order[:10]) == vector["first"]
        assert " ".join(order[-4:]) == vector["last"]
        assert " ".join(again) == vector["reshuffled"]
