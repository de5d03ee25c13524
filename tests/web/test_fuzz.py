"""Whatever comes is taken or refused by name: never a fault, a hang or a closed socket."""

import json
from collections import Counter
from random import Random

import pytest

from tests.support.mutations import mutated
from tests.support.progress import LEARNT, ROUTE
from upcard.protocol.decoding import read_object
from upcard.protocol.reading import read_command, well_formed_command

RULES = {"decks": 2, "penetration": 0.5, "blackjack_pays": "6:5", "min_bet": 5, "surrender": True}
BODIES = [
    ("/api/me", {"name": "Ann"}),
    ("/api/me/claim", {"code": "abc"}),
    ("/api/qr", {"text": "https://cards.example.com"}),
    ("/api/play-now", {"preset": "vegas"}),
    ("/api/strategy", {"preset": "showdown", "rules": {}}),
    ("/api/course", {"preset": "solo", "rules": {}}),
    ("/api/tables", {"preset": "vegas", "rules": RULES}),
    ("/api/tables", {"private": True, "name": "Friday", "turn_seconds": 30, "coach": False}),
]
SIZES = pytest.mark.parametrize(
    "size", [1, pytest.param(15, marks=[pytest.mark.long, pytest.mark.timeout(900)])]
)


def commands(table, other):
    round, turn = table["round"], (table["turn"] or {"id": 0})["id"]
    opening = {"shoe": 1, "edition": 1, "contribution": "cd" * 32}
    return [
        {"do": "sit", "seat": 2, "pledge": "ab" * 32},
        {"do": "bet", "round": round, "amount": 25},
        {"do": "ready", "round": round, "pledge": "ab" * 32, "opening": opening},
        {"do": "decline", "round": round},
        {"do": "move_ahead", "round": round, "action": "stand"},
        {"do": "stand", "turn": turn},
        {"do": "review", "round": round},
        {"do": "chat", "text": "gl"},
        {"do": "react", "emoji": "🍀"},
        {"do": "rename", "name": "Friday"},
        {"do": "configure", "preset": "vegas", "rules": RULES, "turn_seconds": 20, "coach": False},
        {"do": "grant", "player": other, "amount": 100},
        {"do": "mute", "player": other, "on": True},
        {"do": "add_bot", "style": "dealer", "seat": 6},
        {"do": "remove_bot", "seat": 6},
    ]


@SIZES
def test_frames(server, size):
    rng, codes = Random(size), Counter()
    ann, bo = server.player("Ann"), server.player("Bo")
    for _ in range(10 * size):
        key = ann.host(preset="vegas", private=True)["key"]
        socket, _ = ann.sit(key), bo.join(key)
        for number in range(200):
            command = rng.choice(commands(socket.table, bo.id)) | {"id": str(number)}
            data = mutated(command, rng).decode(errors="replace")
            socket.connection.send(data)
            socket.frames.clear()
            socket.sync()
            answers = [frame.get("code", frame["type"]) for frame in socket.frames]
            assert "internal" not in answers, data
            codes.update(answers)
        # All that was taken must also be readable from the store.
        assert ann.request("GET", f"/api/tables/{key}/history").status_code == 200
        socket.close()
    assert {"ack", "bad_json", "bad_request", "too_large", "bad_rules"} <= codes.keys()


@SIZES
def test_the_quick_way_to_read_a_command_agrees_with_the_careful_one(size):
    rng, taken = Random(size), 0
    for _ in range(5000 * size):
        command = rng.choice(commands({"round": 7, "turn": None}, "bo")) | {"id": "x"}
        data = mutated(command, rng).decode(errors="replace").encode()
        if command := well_formed_command(data):
            taken += 1
            assert command == read_command(read_object(data)), data
    assert taken > 500


@SIZES
def test_bodies(own_server, size):
    rng, statuses = Random(size), Counter()
    for _ in range(1000 * size):
        path, body = rng.choice(BODIES)
        response = own_server.http.post(path, content=(data := mutated(body, rng)))
        own_server.http.cookies.clear()
        assert response.status_code in (200, 400, 413), (path, data)
        answer = json.loads(response.content)
        assert response.is_success or answer.keys() - {"field", "words"} == {"code", "message"}
        statuses[response.status_code] += 1
    assert statuses.keys() == {200, 400, 413}


@SIZES
def test_progress(server, size):
    rng, statuses, ann = Random(size), Counter(), server.player("Ann")
    before = ann.get(ROUTE)
    for _ in range(300 * size):
        data = mutated({"revision": before["revision"], "record": LEARNT}, rng)
        response = ann.request("PUT", ROUTE, content=data)
        statuses[response.status_code] += 1
        after = ann.get(ROUTE)
        assert after["record"] if response.is_success else after == before, data
        before = after
    assert {200, 400, 409} <= statuses.keys() <= {200, 400, 409, 413}
