"""The page checks each shoe by itself, on plain HTTP too, and catches a server that cheats."""

import copy
import hashlib
import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.support.server import ROOT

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
    "a round that I saw, left out": lambda case: case["saw"]["rounds"].update(
        {"2": case["saw"]["rounds"]["1"]}
    ),
    "pledges to pick from": lambda case: case["shoe"]["contributions"].extend(
        [{"pledge": OTHER, "contribution": None}] * 6
    ),
    "a seed that is not plain hex": lambda case: case["shoe"].update(
        seed=case["shoe"]["seed"].upper()
    ),
    "other cards dealt": lambda case: min(case["saw"]["rounds"]["1"]["dealt"].values()).reverse(),
    "other cards shown": lambda case: case["saw"]["rounds"]["1"]["held"].update(dealer="SA"),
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


def test_a_round_from_the_middle_of_a_shoe_is_not_verified_without_its_start(evidence):
    ann, case = evidence
    shoe, round, saw = (
        case["shoe"] | {"first_round": 0},
        case["round"],
        case["saw"] | {"rounds": {}},
    )
    rest = round["cards"][1:]
    later = round | {"position": 1, "cards": rest, "dealer": rest, "seats": []}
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
