import io
import json
import os
import shutil
import signal
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from random import Random

import pytest

from tests.store.backups import dump
from tests.store.damage import ruin_first_page
from tests.store.test_stored_formats import OLDER_FORMATS, STORED, put_in_place
from tests.support.command import complaint, upcard
from tests.support.mutations import mutated
from tests.support.waiting import until
from upcard.cli import backup_file
from upcard.cli.backup_file import BackupReader
from upcard.cli.failure import Failure
from upcard.cli.stores import fill_store
from upcard.store.backup import Repeated
from upcard.store.records import FORMAT, StoreError
from upcard.table.model.saved import restore
from upcard.table.view import view

SAMPLE = STORED / "format-2.backup.json"
NEWEST = STORED / f"format-{FORMAT}.backup.json"


def essence(text):
    """What an import keeps of a backup. It gives tables new seeds, and later formats add fields."""
    backup = json.loads(text)
    tables = [
        (one["id"], one["keys"], one["records"], view(restore(b64decode(one["state"]))[0]))
        for one in backup["tables"]
    ]
    fields = "id", "name", "seen_at", "token_hashes", "scores", "ranked_scores", "visits"
    return tables, [[one[field] for field in fields] for one in backup["players"]]


EXPORTED = essence(SAMPLE.read_text())


def succeed(*arguments, **options):
    result = upcard(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_live_hand_moves_from_sqlite_to_redis_and_back(start_server, redis_server, tmp_path):
    first, redis = start_server(), ("--redis", redis_server.url)
    ann = first.player("Ånn 🂡")
    key = ann.host()["key"]
    socket = ann.sit(key)
    first.stack("S2 HT S3 H8 S4 SA")
    socket.ready()
    succeed("export", tmp_path / "one", "--data-dir", first.data_dir)
    assert (tmp_path / "one").stat().st_mode & 0o077 == 0
    assert "1 player and 1 table " in succeed("import", tmp_path / "one", *redis)
    assert essence(succeed("export", *redis)) == essence((tmp_path / "one").read_text("ascii"))

    ann.on(start_server(store=redis_server)).join(key).move("hit")
    assert "Stop it first" in complaint("import", tmp_path / "one", "--replace", *redis)
    piped = succeed("export", *redis)
    assert "is using" in complaint("import", "--replace", "--data-dir", first.data_dir, input=piped)
    first.stop()
    succeed("import", "--replace", "--data-dir", first.data_dir, input=piped)
    first.start()

    socket = ann.join(key)
    socket.move("hit")
    socket.move("stand")
    assert socket.seat["hands"][0]["cards"] == ["S2", "S3", "S4", "SA"]
    assert ann.scores() == {"classic": {"wins": 1, "pushes": 0, "losses": 0}}


def test_our_own_redis_is_filled_and_then_exported_beside_its_server(start_server):
    server = start_server("--redis")
    own = "--redis", "--data-dir", server.data_dir
    server.stop()
    succeed("import", SAMPLE, *own)
    server.start()
    assert essence(succeed("export", *own)) == EXPORTED


@pytest.mark.parametrize(
    ("filled", "asked", "advice"),
    [(["--redis"], [], "Add --redis."), ([], ["--redis"], "Leave out --redis.")],
)
def test_an_export_of_the_wrong_kind_of_store_names_the_right_one(tmp_path, filled, asked, advice):
    succeed("import", SAMPLE, *filled, "--data-dir", tmp_path)
    assert complaint("export", *asked, "--data-dir", tmp_path).endswith(advice)


@pytest.mark.parametrize("command", ["import", "verify"])
def test_standard_input_is_called_by_its_name(tmp_path, command):
    where = ["--data-dir", tmp_path] * (command == "import")
    assert "Standard input is not whole JSON" in complaint(command, "-", *where, input="{")


def test_neither_data_nor_a_file_is_overwritten_unasked(tmp_path):
    here, file = ("--data-dir", tmp_path / "data"), tmp_path / "backup"
    assert "no Upcard data" in complaint("export", *here)
    succeed("import", SAMPLE, *here)
    assert "--replace" in complaint("import", SAMPLE, *here)
    file.write_text("precious")
    assert "--force" in complaint("export", file, *here)
    assert file.read_text() == "precious"
    succeed("export", file, "--force", *here)
    assert essence(file.read_text()) == EXPORTED


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    here, pipe = ("--data-dir", tmp_path / "data"), tmp_path / "pipe"
    succeed("import", SAMPLE, *here)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        succeed("export", pipe, *here)
        assert (pipe.is_fifo(), essence(reader.read())) == (True, EXPORTED)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "not whole JSON"),
        (lambda text: text.replace('"upcard_backup":2', '"upcard_backup":99'), "newer Upcard"),
        (lambda text: text.replace('"version":', '"version":-'), "is damaged"),
        (lambda text: text.replace('"upcard_backup":2', '"upcard_backup":"2"'), "Expected `int`"),
        (lambda text: text.replace('"seen_at":', '"seen_ax":', 1), "missing required field"),
        (lambda text: text + "{}", "not whole JSON: parse error: trailing garbage"),
        (
            lambda text: text.replace('"version":', '"version"', 1),
            "colon (':'), in or after item 1 of",
        ),
        (lambda text: text.replace('"version":', f'"version":{"9" * 30}', 1), "integer overflow"),
        (lambda text: '{"upcard_backup":2,"tables":' + "[" * 100_000, "ends too soon"),
        (lambda text: '{"upcard_history": 1}', "not an Upcard backup"),
    ],
)
def test_a_cut_newer_or_wrong_file_is_refused_whole(tmp_path, spoil, cause):
    (tmp_path / "file").write_text(spoil(SAMPLE.read_text()))
    assert cause in complaint("import", tmp_path / "file", "--data-dir", tmp_path / "data")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("version", OLDER_FORMATS)
@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_an_export_leaves_older_data_as_it_is_and_keeps_its_format(
    tmp_path, request, kind, version
):
    """So the Upcard that wrote it can still open both the store and the backup."""
    redis = request.getfixturevalue("redis_server") if kind == "redis" else None
    where = put_in_place(version, tmp_path / "data", redis)

    def as_it_stands():
        if redis:
            return redis.client.info("persistence")["rdb_changes_since_last_save"]
        return {path.name: path.read_bytes() for path in (tmp_path / "data").iterdir()}

    before = as_it_stands()
    backup = json.loads(succeed("export", *where))
    assert as_it_stands() == before
    assert (backup["upcard_backup"], len(backup["tables"])) == (version, 2)
    assert len(backup["players"]) == (3 if version >= 5 else 2)


def test_an_export_after_a_crash_has_the_last_commit_and_writes_nothing(own_server):
    own_server.player("Ann")
    own_server.kill()
    files = [own_server.data_dir / name for name in ("upcard.sqlite3", "upcard.sqlite3-wal")]
    before = [path.read_bytes() for path in files]
    assert '"Ann"' in succeed("export", "--data-dir", own_server.data_dir)
    assert [path.read_bytes() for path in files] == before


def test_a_series_keeps_the_newest_and_loses_none_to_a_failed_export(tmp_path):
    here, series = ("--data-dir", tmp_path / "data"), tmp_path / "nightly"
    succeed("import", SAMPLE, *here)
    series.mkdir()
    # The second is from a night when the clock was wrong.
    kept = ["notes.json", "upcard-2999-01-01T030000Z.json"]
    for name in (*kept, "upcard-2001-01-01T030000Z.json", "upcard-2001-01-02T030000Z.json"):
        (series / name).touch()
    succeed("export", series, "--keep", 2, *here)
    (new,) = [path for path in series.iterdir() if path.name not in kept]
    assert essence(new.read_text()) == EXPORTED

    ruin_first_page(tmp_path / "data", "tokens_by_player")
    assert "it is damaged" in complaint("export", series, "--keep", 1, *here)
    assert {path.name for path in series.iterdir()} == {*kept, new.name}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write into another user's folder")
def test_an_import_by_root_leaves_the_files_to_the_folders_owner(tmp_path):
    os.chown(tmp_path, 1234, 1234)
    succeed("import", SAMPLE, "--data-dir", tmp_path)
    assert {(path.stat().st_uid, path.stat().st_mode & 0o600) for path in tmp_path.iterdir()} == {
        (1234, 0o600)
    }


def parsed(data):
    return list(BackupReader(io.BytesIO(data), "file"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("chunk", [4, 7, 1000])
def test_a_file_saved_again_reads_the_same_wherever_a_read_ends(monkeypatch, encoding, chunk):
    expected = parsed(NEWEST.read_bytes())
    assert len(expected) == 5
    monkeypatch.setattr(backup_file, "CHUNK_BYTES", chunk)
    document = json.loads(NEWEST.read_text()) | {"note": [-1.5e-9, True, None, "🂡"]}
    for escaped in (True, False):
        saved = json.dumps(document, indent=2, ensure_ascii=escaped, sort_keys=True)
        found = parsed(saved.replace("\n", "\r\n").encode(encoding))
        assert sorted(found, key=repr) == sorted(expected, key=repr)


def test_a_file_is_refused_wherever_it_is_cut():
    whole = SAMPLE.read_bytes().strip()
    for length in [*range(700), *range(700, len(whole), 37), len(whole) - 2, len(whole) - 1]:
        with pytest.raises(Failure, match="not whole JSON"):
            parsed(whole[:length])


def test_a_cut_file_replaces_nothing(tmp_path, each_store, request):
    redis = request.getfixturevalue("redis_server") if each_store == "redis" else None
    where = put_in_place(1, tmp_path / "data", redis)
    before = succeed("export", *where)
    cut = SAMPLE.read_text().strip()[:-1]
    assert "ends too soon" in complaint("import", "--replace", *where, input=cut)
    assert succeed("export", *where) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_import_replaces_nothing(tmp_path, number):
    folder = tmp_path / "data"
    command = [sys.executable, "-m", "upcard", "import", "--replace", *put_in_place(1, folder)]
    before = (folder / "upcard.sqlite3").read_bytes()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as importing:
        until((folder / "draft.sqlite3").exists)
        importing.send_signal(number)
        _, errors = importing.communicate(SAMPLE.read_bytes())
    assert (importing.returncode, errors) == (128 + number, b"")
    assert (folder / "upcard.sqlite3").read_bytes() == before
    assert not (folder / "draft.sqlite3").exists()


@pytest.mark.parametrize(
    "count", [300, pytest.param(10_000, marks=[pytest.mark.long, pytest.mark.timeout(900)])]
)
async def test_fuzzed_files_are_refused_or_load_alike_in_both_stores(tmp_path, redis_server, count):
    """Redis cannot undo half a load, so whatever SQLite takes, it must take too."""
    sqlite, redis = (None, tmp_path / "data"), (redis_server.url, tmp_path / "aside")
    rng, document, ends = Random(count), json.loads(SAMPLE.read_text()), Counter()
    for _ in range(count):
        try:
            items = parsed(mutated(document, rng))
            await fill_store(*sqlite, items, replace=True)
        except (Failure, StoreError, Repeated):
            ends["refused"] += 1
            continue
        await fill_store(*redis, items, replace=True)
        assert await dump(sqlite) == await dump(redis)
        for kept in tmp_path.glob("*/replaced-*"):
            shutil.rmtree(kept) if kept.is_dir() else kept.unlink()
        ends["loaded"] += 1
    assert min(ends["refused"], ends["loaded"]) > count / 20
