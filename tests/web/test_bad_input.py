import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

BAD_FRAMES = [
    ("{", "bad_json"),
    ("", "bad_json"),
    ('{"do": "sit", "id": "\\ud800"}', "bad_json"),
    (b'{"do": "stand"}', "binary_frame"),
    ('{"do": "sit", "pad": "' + "x" * 100_000 + '"}', "too_large"),
    ("[" * 2000 + "]" * 2000, "too_large"),
    ('{"do": "sit", "x": [[[[[[[[[]]]]]]]]]}', "too_large"),
    ("[]", "bad_request"),
    ("{}", "bad_request"),
    ('{"do": ["hit"]}', "bad_request"),
    ('{"do": "cheat"}', "unknown_command"),
    ('{"do": "hit"}', "bad_request"),
    ('{"do": "hit", "turn": "1"}', "bad_request"),
    ('{"do": "hit", "turn": true}', "bad_request"),
    ('{"do": "hit", "turn": 1e999}', "bad_request"),
    ('{"do": "hit", "turn": 1, "id": 7}', "bad_request"),
    ('{"do": "sit", "seat": 7}', "bad_request"),
    ('{"do": "sit", "seat": -1}', "bad_request"),
    ('{"do": "sit"}', "already_seated"),
    ('{"do": "hit", "turn": 0}', "stale_turn"),
    ('{"do": "ready", "round": 2}', "stale_round"),
]


@pytest.fixture
def in_play(server):
    """Ann's and Bo's sockets, with Ann on turn, and the table's links."""
    ann, bo = server.player("Ann"), server.player("Bo")
    links = ann.host(private=True)
    sockets = [player.sit(links["key"]) for player in (ann, bo)]
    server.stack("S2 S3 HT S4 S5 H8 S6")
    for socket in sockets:
        socket.ready()
    sockets[0].sync()
    return *sockets, links


def test_a_bad_frame_is_refused_to_its_sender_alone_and_changes_nothing(in_play):
    ann, bo, _ = in_play
    before = ann.latest["state"]
    for frame, code in BAD_FRAMES:
        ann.connection.send(frame)
        answer = ann.next("ack", "error", "state")
        assert (answer["type"], answer.get("code")) == ("error", code), frame[:60]
        assert answer["message"]
    bo.sync()
    assert bo.latest["state"] == before
    assert "error" not in bo.latest
    assert ann.move("hit")["turn"]["id"] == before["table"]["turn"]["id"] + 1


def test_a_refusal_carries_the_commands_id(in_play):
    assert in_play[0].send("hit", turn="soon", id="mine")["id"] == "mine"
    in_play[0].connection.send('{"do": "bet", "id": "huge", "round": 1, "amount": 1e999}')
    refusal = in_play[0].next("error")
    assert (refusal["id"], refusal["message"]) == ("huge", "A bet is a whole number of chips.")


def test_a_program_is_told_which_field_is_wrong(server, in_play):
    assert in_play[0].send("hit", turn="soon")["field"] == "turn"
    refusal = server.http.post("/api/tables", json={"turn_seconds": 0}).json()
    assert refusal["field"] == "turn_seconds"


def test_a_move_is_for_the_player_on_turn_by_the_play_link_and_once(server, in_play):
    ann, bo, links = in_play
    turn = ann.table["turn"]["id"]
    assert bo.refused("hit", turn=turn) == "not_your_turn"
    assert server.player("Cy").join(links["key"]).refused("hit", turn=turn) == "not_seated"
    assert server.player("Di").join(links["key"]).refused("sit", seat=0) == "seat_taken"
    assert server.stranger().join(links["key"]).refused("sit") == "no_player"
    assert ann.player.join(links["watch_key"]).refused("hit", turn=turn) == "watch_only"
    ann.do("hit", turn=turn)
    assert ann.refused("hit", turn=turn) == "stale_turn"
    assert len(ann.seat["hands"][0]["cards"]) == 3


def test_a_huge_frame_closes_only_its_own_socket(in_play):
    ann, bo, _ = in_play
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        bo.connection.send("x" * (2 << 20))
        bo.next("ack")
    assert ann.move("stand")["turn"]["seat"] == 1


def test_a_wrong_key_gets_a_final_refusal(server):
    socket = server.stranger().connect("x" * 22)
    assert socket.receive()["code"] == "no_table"
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive()
    assert closed.value.rcvd.code == 4404


def tables_stored(server):
    with closing(sqlite3.connect(server.data_dir / "upcard.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM tables").fetchone()


@pytest.mark.parametrize(
    ("path", "body", "status", "code", "cause"),
    [
        ("/api/me", b"name=Ann", 400, "bad_json", "JSON"),
        ("/api/me", b'{"name": "\xff"}', 400, "bad_json", "UTF-8"),
        ("/api/me", b"{}", 400, "bad_request", "name"),
        ("/api/me", b'{"name": 7}', 400, "bad_request", "name"),
        ("/api/me", b'{"name": " "}', 400, "bad_name", "visible"),
        ("/api/me", b" " * 50_000, 413, "too_large", "4096"),
        ("/api/tables", b'{"turn_seconds": 0}', 400, "bad_request", "1 to 600 seconds"),
        ("/api/tables", b'{"private": "yes"}', 400, "bad_request", "private"),
        ("/api/tables", b'{"preset": "clasic"}', 400, "bad_rules", "Did you mean classic?"),
        ("/api/tables", b'{"rules": {"decks": 9}}', 400, "bad_rules", "from 1 to 8"),
        ("/api/nothing", b"{}", 404, "not_found", "route"),
        ("/api/leaderboard", b"{}", 405, "method_not_allowed", "method"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_names_its_cause(server, path, body, status, code, cause):
    before = tables_stored(server)
    response = server.http.post(path, content=body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert cause in response.json()["message"]
    assert tables_stored(server) == before


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_origin_may_not_write_or_connect(server, origin):
    ann = server.player("Ann")
    key = ann.host(private=True)["key"]
    response = server.http.post(
        "/api/me", json={"name": "Eve"}, headers=ann.headers | {"Origin": origin}
    )
    assert (response.status_code, response.json()["code"]) == (403, "foreign_origin")
    assert ann.get("/api/me")["name"] == "Ann"
    with pytest.raises(InvalidStatus, match="403"):
        ann.connect(key, origin=origin)
    assert ann.join(key, origin=server.url).table["round"] == 1


def test_a_flood_of_commands_is_refused(start_server):
    ann = start_server(rate_limits=True).player("Ann")
    socket = ann.join(ann.host()["key"])
    for _ in range(500):
        socket.connection.send('{"do": "leave"}')
    assert {socket.next("error")["code"] for _ in range(500)} == {"not_seated", "too_fast"}
