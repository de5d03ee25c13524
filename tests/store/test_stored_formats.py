"""What each format version wrote must always be readable. Never edit stored/: add to it.

Each file holds one evening: Ånn has won a round of `vegas`, and is on turn in the next.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import upcard
from tests.support.player import Player
from tests.support.server import Server
from upcard.store.records import FORMAT

STORED = Path(__file__).with_name("stored")
# Else the evening would expire, and its seats lapse, once the files are old enough.
FOR_EVER = dict.fromkeys(["EXPIRY_ROUND_SECONDS", "AWAY_SECONDS", "HOST_AWAY_SECONDS"], 1e9)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("kind", ["backup", "sqlite", "redis"])
def test_the_evening_goes_on(tmp_path, request, kind, version):
    def stored(ending):
        return STORED / f"format-{version}.{ending}"

    arguments, data_dir = (), tmp_path / "data"
    if kind == "backup":
        assert upcard("import", stored("backup.json"), "--data-dir", data_dir).returncode == 0
    elif kind == "sqlite":
        data_dir.mkdir()
        with closing(sqlite3.connect(data_dir / "upcard.sqlite3")) as database:
            database.executescript(stored("sql").read_text("utf-8"))
    else:
        redis = request.getfixturevalue("redis_server")
        arguments = "--redis", redis.url
        for line in stored("redis.jsonl").read_text("utf-8").splitlines():
            redis.client.execute_command(*json.loads(line))
    links = json.loads(stored("links.json").read_text())[kind]

    with Server(tmp_path, arguments, FOR_EVER) as server:
        ann = Player(server, token=links["token"])
        me = ann.get("/api/me")
        ann.id = me["id"]
        assert (me["name"], me["scores"]["custom"]["wins"]) == ("Ånn", 1)
        assert [row["wins"] for row in ann.get("/api/leaderboard")["players"]] == [1, 1]
        assert [table["name"] for table in ann.get("/api/me/tables")["tables"]] == ["Friday"]
        assert ann.connect(links["closed_key"]).ending() == ("table_closed", 4410)

        socket = ann.join(links["key"])
        socket.move("hit")
        assert (socket.seat["chips"], socket.seat["hands"][0]["cards"]) == (
            1000,
            ["D5", "D4", "S9"],
        )
        assert socket.latest["chat"]["lines"][0]["text"] == "gg"
        (round,) = ann.get(f"/api/tables/{links['key']}/history")["rounds"]
        assert round["cards"] == ["ST", "S2", "HT", "SK", "S3", "H8"]
