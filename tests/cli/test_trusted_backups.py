"""No backup is taken for sound when it is not, and no import or pruning loses what was there."""

import gzip
import json
import shutil
from base64 import b64decode, b64encode
from pathlib import Path
from random import Random

import pytest

from tests.cli.test_backup import NEWEST, parsed, succeed
from tests.store.test_stored_formats import STORED, put_in_place
from tests.support.command import complaint, upcard
from upcard.cli.failure import Failure
from upcard.store.records import StoreError

RELEASED = STORED / "format-5.backup.json"


@pytest.mark.parametrize("count", [400, pytest.param(20_000, marks=pytest.mark.long)])
def test_a_flipped_bit_is_refused_or_changes_nothing(count):
    whole, rng, refused = NEWEST.read_bytes(), Random(0), 0
    for _ in range(count):
        spoilt = bytearray(whole)
        spoilt[rng.randrange(len(whole))] ^= 1 << rng.randrange(8)
        try:
            assert parsed(bytes(spoilt)) == parsed(whole)
        except (Failure, StoreError):
            refused += 1
    assert refused > 0.99 * count


@pytest.mark.parametrize("lacking", ["checksum", "store", "an item"])
def test_a_backup_that_lacks_a_part_is_refused(lacking):
    backup = json.loads(NEWEST.read_text())
    backup.pop(lacking, None) or backup["players"].pop()
    with pytest.raises(Failure, match="checksum does not match"):
        parsed(json.dumps(backup).encode())


@pytest.mark.parametrize("part", ["state", "history"])
def test_a_table_that_will_not_open_replaces_nothing_unless_that_is_accepted(tmp_path, part):
    backup = json.loads(RELEASED.read_text())
    table = backup["tables"][1]
    holder, name = (table, "state") if part == "state" else (table["records"], "round-1")
    holder[name] = b64encode(b64decode(holder[name]).replace(b":", b";", 1)).decode()
    where = put_in_place(1, tmp_path / "data")
    before = succeed("export", *where)
    said = complaint("import", "--replace", *where, input=json.dumps(backup))
    assert f"the table {table['id']} cannot be read" in said
    assert succeed("export", *where) == before
    said = succeed("import", "--replace", "--accept-damage", *where, input=json.dumps(backup))
    assert "Imported although" in said


def test_what_is_replaced_is_kept_and_said_to_be_newer_if_it_is(start_server, each_store, tmp_path):
    server, backup = start_server(store=each_store), tmp_path / "backup.json"
    where = "--data-dir", server.data_dir, *(("--redis", server.redis.url) if server.redis else ())
    ann = server.player("Ann")
    socket = ann.sit(ann.host(preset="showdown")["key"])
    succeed("export", backup, *where)
    socket.do("ready", round=1)
    server.stop()

    said = succeed("import", backup, "--replace", *where)
    assert "which was newer than this backup" in said
    kept = Path(said.split()[-1])
    text = kept.read_text() if server.redis else succeed("export", "--data-dir", kept)
    assert list(json.loads(text)["players"][0]["scores"]) == ["showdown"]
    said = succeed("import", "--replace", *where, input=text)
    assert ("is kept in" in said, "newer" in said) == (True, False)


def test_a_damaged_database_is_replaced_and_kept_too(tmp_path):
    succeed("import", NEWEST, "--data-dir", tmp_path)
    (tmp_path / "upcard.sqlite3").write_bytes(ruined := b"ruined" * 1000)
    kept = Path(succeed("import", NEWEST, "--replace", "--data-dir", tmp_path).split()[-1])
    assert (kept / "upcard.sqlite3").read_bytes() == ruined


def test_a_restored_table_does_not_deal_again_from_a_seed_that_is_public(own_server, tmp_path):
    server, here = own_server, ("--data-dir", own_server.data_dir)
    ann = server.player("Ann")
    key = ann.host(preset="showdown")["key"]
    succeed("export", tmp_path / "backup", *here)

    def seed_of_round_1():
        ann.sit(key).do("ready", round=1)
        (shoe,) = ann.get(f"/api/tables/{key}/history")["shoes"]
        return shoe["seed"]

    public = seed_of_round_1()
    server.stop()
    succeed("import", tmp_path / "backup", "--replace", *here)
    server.start()
    assert seed_of_round_1() not in (public, None)
    assert upcard("verify", f"{server.url}/t/{key}").returncode == 0


def test_a_series_outlives_its_store(start_server, each_store, tmp_path):
    server, series = start_server(store=each_store), tmp_path / "nightly"
    where = "--data-dir", server.data_dir, *(("--redis", server.redis.url) if server.redis else ())

    def nights(count):
        return [upcard("export", "--keep", 2, series, *where).stderr for _ in range(count)][-1]

    server.player("Ann")
    nights(3)
    good = set(series.iterdir())
    server.stop()
    server.redis.client.flushall() if server.redis else shutil.rmtree(server.data_dir)
    server.start()
    assert "The store is empty, so no older backup was deleted." in nights(3)
    server.player("Bo")
    assert "Kept the backups (2) from before the store was emptied or replaced" in nights(3)
    assert (len(good), good < set(series.iterdir()), len([*series.iterdir()])) == (2, True, 4)


@pytest.mark.long
def test_a_series_goes_on_across_an_upgrade(tmp_path, start_server):
    (series := tmp_path / "nightly").mkdir()
    for day in "12":
        shutil.copy(RELEASED, series / f"upcard-2001-01-0{day}T030000Z.json")
    where = put_in_place(5, tmp_path / "data")
    start_server(*where).stop()
    succeed("export", "--keep", 2, series, *where)
    assert len([*series.iterdir()]) == 2


@pytest.mark.parametrize("command", ["import", "verify"])
@pytest.mark.parametrize("kind", ["gz", "database", "csv"])
def test_a_file_of_the_wrong_kind_is_told_what_is_expected(tmp_path, command, kind):
    put_in_place(5, tmp_path / "old")
    (tmp_path / "file").write_bytes(
        {
            "gz": gzip.compress(NEWEST.read_bytes()),
            "database": (tmp_path / "old/upcard.sqlite3").read_bytes(),
            "csv": "round,time,player\r\n1,2026-01-01,Ann\r\n".encode("utf-8-sig"),
        }[kind]
    )
    where = ["--data-dir", tmp_path / "data"] * (command == "import")
    said = complaint(command, tmp_path / "file", *where)
    assert ("Expected" in said, "JSON" in said, "error" in said) == (True, True, False)
