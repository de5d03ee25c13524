"""A socket may ask for frames of changes in place of whole views."""

import json

import pytest

from tests.support.clients.deaf import deaf_socket, frames_from
from tests.support.clients.player import with_changes


def play_a_round(server, *players):
    server.stack("ST S9 HT SK S2 H8 S5")
    for player in players:
        player.ready()
    for player, verb in zip(players * 2, ["stand", "hit", None, "stand"], strict=True):
        if verb:
            player.move(verb)


def views(socket):
    """By seq, as a client would have them."""
    socket.sync()
    seen, table = {}, None
    for frame in socket.frames:
        if frame["type"] in ("state", "changes"):
            table = frame["table"] if frame["type"] == "state" else with_changes(table, frame)
            seen[frame["seq"]] = frame["events"], table
    return seen


def test_changes_add_up_to_the_views_that_others_are_sent(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    key = ann.host()["key"]
    whole, changes = ann.join(key), ann.join(f"{key}?frames=changes")
    play_a_round(server, ann.sit(key), bo.sit(key))

    assert views(changes) == views(whole)
    assert [seat["hands"][0]["outcome"] for seat in changes.table["seats"]] == ["win", "lose"]
    kinds = [frame["type"] for frame in changes.frames if "seq" in frame]
    assert kinds == ["state"] * 3 + ["changes"] * 5
    assert "changes" not in whole.latest
    first_ready = next(frame for frame in changes.frames if frame["type"] == "changes")
    assert first_ready["table"].keys() == {"deadline"}
    assert first_ready["seats"] == [{"seat": 0, "ready": True, "actions": []}]


@pytest.mark.parametrize("query", ["", "?frames=changes"])
def test_a_newcomer_gets_the_whole_view_as_it_is_after_any_changes(server, query):
    ann, bo = server.player("Ann"), server.player("Bo")
    key = ann.host()["key"]
    players = [one.sit(f"{key}?frames=changes") for one in (ann, bo)]
    play_a_round(server, *players)
    newcomer = server.stranger().join(key + query)
    assert (newcomer.frames[0]["events"], newcomer.table) == ([], players[0].sync())


def test_a_reader_who_falls_behind_never_gets_changes_to_a_view_that_it_missed(server):
    ann = server.player("Ann")
    key = ann.host(preset="showdown")["key"]
    socket, raw = ann.sit(key), deaf_socket(server, f"{key}?frames=changes")
    for round in range(1, 151):
        socket.do("ready", round=round)

    texts, seqs = (one.data for one in frames_from(raw) if one.data), []

    def catch_up():
        nonlocal table
        while socket.seq not in seqs:
            frame = json.loads(next(texts))
            if frame["type"] == "changes":
                assert frame["seq"] == seqs[-1] + 1
                table = with_changes(table, frame)
            elif frame["type"] == "state":
                table = frame["table"]
            seqs.extend([frame["seq"]] if "seq" in frame else [])
        assert table == socket.table
        return frame["type"]

    table = None
    assert catch_up() == "state"
    assert len(seqs) < 150
    socket.ready()
    assert catch_up() == "changes"
