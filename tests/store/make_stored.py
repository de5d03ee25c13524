"""Play the evening of test_stored_formats.py on real servers, and keep what they stored.

    python -m tests.store.make_stored

It writes the files of the current format. Once that format is released, never run it again.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.store.test_stored_formats import STORED
from tests.support.clients.player import Player
from tests.support.club import ADMIN_TOKEN, CLUB, PASSPHRASE
from tests.support.command import upcard
from tests.support.progress import LEARNT, put
from tests.support.servers.altered import altered
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import Server
from upcard.store.records import FORMAT

# So that the tests can use the one-time code in any year.
LASTING = altered("upcard.services.accounts.ONE_TIME_CODE_SECONDS = 1e10")


def deal(*sockets):
    for socket in sockets:
        socket.between("bet", amount=250)
    for socket in sockets:
        socket.ready()


def play_the_evening(server):
    ann, bo = server.player("Ånn"), server.player("Bo")
    for member in ann, bo:
        member.post("/api/me", passphrase=PASSPHRASE)
    operator, cy = Player(server, token=ADMIN_TOKEN), server.player("Cy")
    operator.post(f"/api/admin/players/{cy.id}/ban")
    closed_key = bo.host()["key"]
    alone = bo.sit(closed_key)
    server.stack("ST HT SK H8")
    alone.ready()
    alone.move("stand")
    alone.send("close")

    former_key = ann.host(name="Friday", preset="vegas", rules={"decks": 2})["key"]
    first, second = ann.sit(former_key), bo.sit(former_key)
    first.do("replace_links")
    server.stack("ST S2 HT SK S3 H8  D5 C7 H9 D4 C8 H7 S9")
    deal(first, second)
    first.move("stand")
    second.move("stand")
    second.do("chat", text="gg")
    deal(first, second)
    first.sync()
    put(ann, LEARNT).raise_for_status()
    return {
        "key": first.latest["you"]["links"]["key"],
        "former_key": former_key,
        "closed_key": closed_key,
        "token": ann.token,
        "banned_token": cy.token,
        "recovery_code": ann.post("/api/me/recovery")["code"],
        "one_time_code": operator.post(f"/api/admin/players/{bo.id}/recovery")["code"],
    }


def sql_of(path):
    with closing(sqlite3.connect(path)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        return [*database.iterdump(), f"PRAGMA user_version = {version};"]


def commands_of(client):
    for key in sorted(client.keys()):
        match client.type(key):
            case _ if client.ttl(key) != -1 or key == b"upcard:nodes":
                continue
            case b"string":
                command = ["SET", key, client.get(key)]
            case b"hash":
                command = ["HSET", key, *(w for pair in client.hgetall(key).items() for w in pair)]
            case b"set":
                command = ["SADD", key, *sorted(client.smembers(key))]
            case _:
                pairs = client.zrange(key, 0, -1, withscores=True)
                command = ["ZADD", key, *(w for member, score in pairs for w in (score, member))]
        words = [word.decode() if isinstance(word, bytes) else str(word) for word in command]
        yield json.dumps(words, ensure_ascii=False)


def keep(ending, lines):
    (STORED / f"format-{FORMAT}.{ending}").write_text("\n".join(lines) + "\n", "utf-8")


def main():
    links = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), CLUB, program=LASTING) as server,
    ):
        links["sqlite"] = links["backup"] = play_the_evening(server)
        server.kill()
        keep("backup.json", upcard("export", "--data-dir", server.data_dir).stdout.splitlines())
        keep("sql", sql_of(server.data_dir / "upcard.sqlite3"))
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(Path(folder, "redis")) as redis,
        Server(Path(folder), ("--redis", redis.url, *CLUB), program=LASTING) as server,
    ):
        links["redis"] = play_the_evening(server)
        server.kill()
        keep("redis.jsonl", commands_of(redis.client))
    keep("links.json", [json.dumps(links, indent=2)])


if __name__ == "__main__":
    main()
