import json
import os
from collections import Counter
from random import Random

import pytest

from tests.store.test_stored_formats import STORED
from tests.support.command import complaint, upcard
from tests.support.mutations import mutated
from upcard.cli.backup import read_backup
from upcard.cli.failure import Failure
from upcard.cli.json_file import decode_json
from upcard.store.redis import RedisStore
from upcard.store.sqlite import SqliteStore

SAMPLE = STORED / "format-2.backup.json"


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
    assert succeed("export", *redis) == (tmp_path / "one").read_text("ascii")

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
    assert succeed("export", *own) == SAMPLE.read_text()


def test_neither_data_nor_a_file_is_overwritten_unasked(tmp_path):
    here, file = ("--data-dir", tmp_path / "data"), tmp_path / "backup"
    assert "no Upcard data" in complaint("export", *here)
    succeed("import", SAMPLE, *here)
    assert "--replace" in complaint("import", SAMPLE, *here)
    file.write_text("precious")
    assert "--force" in complaint("export", file, *here)
    assert file.read_text() == "precious"
    succeed("export", file, "--force", *here)
    assert file.read_text() == SAMPLE.read_text()


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    here, pipe = ("--data-dir", tmp_path / "data"), tmp_path / "pipe"
    succeed("import", SAMPLE, *here)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        succeed("export", pipe, *here)
        assert (pipe.is_fifo(), reader.read()) == (True, SAMPLE.read_text())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "not whole JSON"),
        (lambda text: text.replace('"upcard_backup":2', '"upcard_backup":99'), "newer Upcard"),
        (lambda text: text.replace('"version":', '"version":-'), "is damaged"),
        (lambda text: text.replace('"upcard_backup":2', '"upcard_backup":"2"'), "Expected `int`"),
        (lambda text: '{"upcard_history": 1}', "not an Upcard backup"),
    ],
)
def test_a_cut_newer_or_wrong_file_is_refused_whole(tmp_path, spoil, cause):
    (tmp_path / "file").write_text(spoil(SAMPLE.read_text()))
    assert cause in complaint("import", tmp_path / "file", "--data-dir", tmp_path / "data")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_again_reads_the_same(encoding):
    document = json.loads(SAMPLE.read_text())
    saved = json.dumps(document, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert parsed(saved.encode(encoding)) == parsed(SAMPLE.read_bytes())


def parsed(data):
    return read_backup(decode_json(data, "file"), "file")


@pytest.mark.parametrize("count", [600, pytest.param(10_000, marks=pytest.mark.long)])
async def test_fuzzed_files_are_refused_or_load_alike_in_both_stores(tmp_path, redis_server, count):
    """Redis cannot undo half a load, so whatever passes the reader must load."""
    stores = SqliteStore(tmp_path / "data"), await RedisStore.open(redis_server.url, 30)
    rng, document, ends = Random(count), json.loads(SAMPLE.read_text()), Counter()
    try:
        for _ in range(count):
            try:
                backup = parsed(mutated(document, rng))
            except Failure:
                ends["refused"] += 1
                continue
            for store in stores:
                await store.load(backup, replace=True)
            assert await stores[0].dump() == await stores[1].dump()
            ends["loaded"] += 1
    finally:
        for store in stores:
            await store.close()
    assert min(ends["refused"], ends["loaded"]) > count / 20
