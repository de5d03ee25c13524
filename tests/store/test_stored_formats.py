"""What each format version wrote must always be readable. Never edit stored/: add to it.

Each file holds one evening: Ånn has won a round of `vegas`, and is on turn in the next. From format
3 on, she has also replaced the table's links. From format 4 on, Bo's closed table has a result.
From format 5 on, both are members with recovery codes, and Cy is banned. From format 7 on, Ånn has
progress in the trainer. make_stored.py plays it.
"""

import json
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from tests.support.clients.player import Player
from tests.support.club import ADMIN, Operator
from tests.support.command import upcard
from tests.support.progress import LEARNT, put, stored
from tests.support.servers.server import Server
from upcard.store.records import FORMAT

STORED = Path(__file__).with_name("stored")
# Formats 3 and 4 were never released.
OLDER_FORMATS = [
    pytest.param(n, marks=[pytest.mark.long] * (n in (3, 4))) for n in range(1, FORMAT)
]
# Else the evening's seats would lapse.
FOR_EVER = dict.fromkeys(["AWAY_SECONDS", "HOST_AWAY_SECONDS"], 1e9)


def put_in_place(version, data_dir, redis=None):
    """Fill the folder, or else the Redis, as that version left it. Gives the option for it."""
    if redis:
        for line in (STORED / f"format-{version}.redis.jsonl").read_text("utf-8").splitlines():
            redis.client.execute_command(*json.loads(line))
        return "--redis", redis.url
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "upcard.sqlite3")) as database:
        database.executescript((STORED / f"format-{version}.sql").read_text("utf-8"))
        database.execute("PRAGMA journal_mode = WAL")
    return "--data-dir", data_dir


@pytest.mark.parametrize("version", [*OLDER_FORMATS, FORMAT])
@pytest.mark.parametrize("kind", ["backup", "sqlite", "redis"])
def test_the_evening_goes_on(tmp_path, request, kind, version):
    if kind == "backup":
        arguments = "--data-dir", tmp_path / "data"
        backup = STORED / f"format-{version}.backup.json"
        assert upcard("import", backup, *arguments).returncode == 0
    else:
        redis = request.getfixturevalue("redis_server") if kind == "redis" else None
        arguments = put_in_place(version, tmp_path / "data", redis)
    links = json.loads((STORED / f"format-{version}.links.json").read_text())[kind]

    with Server(tmp_path, (*arguments, *ADMIN), FOR_EVER) as server:
        ann = Player(server, token=links["token"])
        me = ann.get("/api/me")
        ann.id = me["id"]
        assert (me["name"], me["scores"]["custom"]["wins"]) == ("Ånn", 1)
        assert [row["wins"] for row in ann.get("/api/leaderboard")["players"]] == [1, 1]
        assert [table["name"] for table in ann.get("/api/me/tables")["tables"]] == ["Friday"]
        assert ann.connect(links["closed_key"]).ending() == ("table_closed", 4410)

        if version >= 3:
            assert ann.join(links["former_key"]).latest["you"]["links"]["key"] == links["key"]
            stranger = server.stranger().connect(links["former_key"])
            assert stranger.ending() == ("link_replaced", 4409)

        if version >= 4:
            (evening,) = ann.get(f"/api/tables/{links['closed_key']}/evenings")["evenings"]
            assert [one["player"]["name"] for one in evening["standings"]] == ["Bo"]

        operator = Operator(server)
        assert [one["id"] for one in operator.get("players", name="an")["players"]] == [ann.id]
        assert operator.table_named("Friday")["private"] is False
        if version >= 5:
            assert me["member"]
            assert (
                Player(server, token=links["banned_token"]).request("GET", "/api/me").status_code
                == 403
            )
            codes = links["recovery_code"], links["one_time_code"]
            assert [ann.post("/api/me/claim", code=code)["name"] for code in codes] == ["Ånn", "Bo"]

        assert stored(ann) == (LEARNT if version >= 7 else None)
        assert put(ann, LEARNT).is_success

        socket = ann.join(links["key"])
        socket.move("hit")
        assert (socket.seat["chips"], socket.seat["hands"][0]["cards"]) == (
            1000,
            ["D5", "D4", "S9"],
        )
        assert socket.latest["chat"]["lines"][0]["text"] == "gg"
        (round,) = ann.get(f"/api/tables/{links['key']}/history")["rounds"]
        assert round["cards"] == ["ST", "S2", "HT", "SK", "S3", "H8"]
        socket.do("close")
        (evening,) = ann.get(f"/api/tables/{links['key']}/evenings")["evenings"]
        assert (evening["rounds"], len(evening["standings"])) == (2, 2)


@pytest.mark.parametrize("kind", ["backup", "sqlite", "redis"])
def test_forgetting_reaches_a_table_whose_visit_format_5_had_dropped(tmp_path, request, kind):
    redis = request.getfixturevalue("redis_server") if kind == "redis" else None
    arguments = put_in_place(5, tmp_path / "data", redis)
    links = json.loads((STORED / "format-5.links.json").read_text())[kind]
    players = json.loads(upcard("export", *arguments).stdout)["players"]
    (ann,) = (player["id"] for player in players if player["name"] == "Ånn")
    later = [f"later{n}" for n in range(200)]
    if redis:
        redis.client.delete(f"upcard:visits:{ann}")
        redis.client.zadd(f"upcard:visits:{ann}", dict.fromkeys(later, 1))
    else:
        with closing(sqlite3.connect(tmp_path / "data/upcard.sqlite3")) as database, database:
            database.execute("DELETE FROM visits WHERE player_id = ?", (ann,))
            database.executemany("INSERT INTO visits VALUES (?, ?, 'k', 1)", product([ann], later))
    if kind == "backup":
        backup = upcard("export", *arguments).stdout
        assert upcard("import", "--replace", *arguments, input=backup).returncode == 0

    with Server(tmp_path, arguments, FOR_EVER) as server:
        Player(server, token=links["token"]).request("DELETE", "/api/me").raise_for_status()
        seats = server.stranger().join(links["key"]).table["seats"]
        assert [seat["player"]["name"] for seat in seats] == ["Someone", "Bo"]


@pytest.mark.long
def test_an_upgrade_from_format_6_does_not_prolong_a_one_time_code(tmp_path, redis_server):
    arguments = put_in_place(6, tmp_path / "data", redis_server)

    def ends():
        players = json.loads(upcard("export", *arguments).stdout)["players"]
        return [player["one_time_until"] for player in players if player["one_time_hash"]]

    (before,) = ends()
    with Server(tmp_path, arguments, FOR_EVER):
        assert ends() == [before]
