"""A learner's progress is stored with their player, and a refusal never changes what is stored."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.clients.player import Player
from tests.support.club import CLUB, PASSPHRASE, Operator
from tests.support.command import upcard
from tests.support.progress import EMPTY, LEARNT, ROUTE, put, stored, with_items
from tests.support.servers.server import Server
from upcard.services.progress import PROGRESS_BYTES


def refusal(response):
    return response.status_code, response.json()["code"]


def learner(server, name="Ann"):
    player = server.player(name)
    put(player, LEARNT).raise_for_status()
    return player


def test_a_stranger_has_none_and_stores_none(server):
    stranger = Player(server, token="unknown")
    assert stranger.get(ROUTE) == {"player": None, "revision": None, "record": None}
    assert refusal(put(stranger, LEARNT, "any")) == (401, "no_player")


@pytest.mark.parametrize("offer", ["recovery", "transfer"])
def test_it_follows_a_code(server, offer):
    code = learner(server).post(f"/api/me/{offer}")["code"]
    other_device = Player(server, **server.player("Bo").post("/api/me/claim", code=code))
    assert stored(other_device) == LEARNT


def test_of_devices_that_write_at_once_on_two_nodes_one_wins(nodes):
    ann = nodes[0].player("Ann")
    revision = ann.get(ROUTE)["revision"]

    def write(number):
        return put(ann.on(nodes[number % 2]), with_items(number), revision)

    with ThreadPoolExecutor(8) as devices:
        responses = list(devices.map(write, range(8)))
    (winner,) = (number for number in range(8) if responses[number].is_success)
    assert {refusal(one) for one in responses if one.is_error} == {(409, "stale_progress")}
    assert ann.get(ROUTE) == responses[winner].json() | {
        "player": ann.id,
        "record": with_items(winner),
    }


def test_a_revision_is_of_one_player(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    assert refusal(put(bo, LEARNT, ann.get(ROUTE)["revision"])) == (409, "stale_progress")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"version": 2}, "record.version"),
        ({"answers": {"hard 16": [[1798600000, 2, 0]]}}, "record.answers"),
        ({"answers": {"hard 16": [[n, 1, 0] for n in range(9)]}}, "length <= 8"),
        ({"answers": {"hard 16\n": [[1, 1, 0]]}}, "record.answers"),
        (with_items(1001), "length <= 1000"),
        ({"days": {"today": LEARNT["days"]["2026-12-30"]}}, "record.days"),
        ({"bests": {"deck": 1e300}}, "record.bests"),
        ({"choices": {"rules": [1, "x" * 1001]}}, "record.choices"),
        ({"lessons": None}, "record.lessons"),
        ({"x" * 5000: 1}, "unknown field"),
    ],
)
def test_damage_is_named_and_loses_nothing(server, change, named):
    ann = learner(server)
    response = put(ann, LEARNT | change)
    assert refusal(response) == (400, "bad_progress")
    assert named in response.json()["message"]
    assert len(response.content) < 1000
    assert stored(ann) == LEARNT


def test_a_body_may_be_as_large_as_the_limit_and_no_larger(server):
    ann = learner(server)
    body = json.dumps({"revision": ann.get(ROUTE)["revision"], "record": EMPTY})
    assert refusal(ann.request("PUT", ROUTE, content=body[:-9])) == (400, "bad_json")
    too_large = ann.request("PUT", ROUTE, content=body.ljust(PROGRESS_BYTES + 1))
    assert refusal(too_large) == (413, "too_large")
    assert str(PROGRESS_BYTES) in too_large.json()["message"]
    assert stored(ann) == LEARNT
    assert ann.request("PUT", ROUTE, content=body.ljust(PROGRESS_BYTES)).is_success


def test_a_damaged_stored_record_can_be_replaced_and_a_newer_one_is_left_alone(own_server):
    ann = learner(own_server)
    with closing(sqlite3.connect(own_server.data_dir / "upcard.sqlite3", 30)) as database:
        database.executescript("UPDATE progress SET record = substr(record, 1, 40)")
        assert stored(ann) is None
        revision = put(ann, LEARNT).json()["revision"]
        assert stored(ann) == LEARNT

        database.executescript("""UPDATE progress SET record = '{"version":2}'""")
        for response in ann.request("GET", ROUTE), put(ann, LEARNT, revision):
            assert refusal(response) == (400, "bad_progress")
            assert "newer Upcard" in response.json()["message"]
        assert database.execute("SELECT record FROM progress").fetchall() == [('{"version":2}',)]


def test_a_club_stores_it_for_members_and_a_ban_keeps_it(start_server):
    server = start_server(*CLUB)
    ann = server.player("Ann")
    assert ann.get(ROUTE) == {"player": ann.id, "revision": None, "record": None}
    assert refusal(put(ann, LEARNT, "any")) == (403, "members_only")
    ann.post("/api/me", passphrase=PASSPHRASE)
    revision = put(ann, LEARNT).json()["revision"]

    Operator(server).post(f"players/{ann.id}/ban")
    assert (
        refusal(ann.request("GET", ROUTE)) == refusal(put(ann, EMPTY, revision)) == (403, "banned")
    )
    Operator(server).post(f"players/{ann.id}/ban", on=False)
    assert stored(ann) == LEARNT


def test_forgetting_leaves_it_in_no_file(own_server):
    def is_in_a_file():
        return any(b"k3x9ab" in path.read_bytes() for path in own_server.data_dir.iterdir())

    ann = learner(own_server)
    assert is_in_a_file()
    ann.request("DELETE", "/api/me").raise_for_status()
    assert not is_in_a_file()


@pytest.mark.long
def test_the_largest_moves_from_sqlite_to_redis_and_back(own_server, redis_server, tmp_path):
    ann = own_server.player("Ann")
    put(ann, with_items(1000)).raise_for_status()
    backup = upcard("export", "--data-dir", own_server.data_dir).stdout
    for where in ("--redis", redis_server.url), ("--data-dir", tmp_path / "back"):
        assert upcard("import", *where, input=backup).returncode == 0
        backup = upcard("export", *where).stdout
    with Server(tmp_path, ("--data-dir", tmp_path / "back")) as server:
        assert stored(ann.on(server)) == with_items(1000)
