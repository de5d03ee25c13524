"""Each way in which SQLite can fail under a running server, or before it starts."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.faults.outages import Hand, logged
from tests.store.damage import ruin_first_page
from tests.support.command import complaint, upcard
from tests.support.servers.server import RIGGED, Server
from tests.support.servers.small_disk import on_a_small_disk
from tests.support.waiting import PATIENCE, until


def other_program(folder):
    return closing(sqlite3.connect(folder / "upcard.sqlite3", isolation_level=None))


def test_a_full_disk(tmp_path):
    with Server(tmp_path, program=[*on_a_small_disk(tmp_path / "data"), *RIGGED]) as server:
        hand = Hand(server)
        # A forgotten player empties the log, which then has no room of its own left to reuse.
        server.player("Bo").request("DELETE", "/api/me").raise_for_status()
        filler = Path(f"/proc/{server.process.pid}/root{server.data_dir}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(8 << 20))
        hand.is_held_up("the disk is full")
        filler.unlink()
        hand.goes_on()


@pytest.mark.long
def test_a_quota(own_server):
    hand, process = Hand(own_server), psutil.Process(own_server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    hand.is_held_up("quota")
    process.rlimit(resource.RLIMIT_FSIZE, usual)
    hand.goes_on()
    hand.survives_a_crash()


def test_a_lock_that_another_program_holds(own_server):
    hand = Hand(own_server)
    with other_program(own_server.data_dir) as database:
        database.execute("BEGIN IMMEDIATE")
        hand.is_held_up("another program holds a lock")
    hand.goes_on()


def test_a_deleted_folder_is_written_again_once_there_is_an_empty_one(own_server):
    hand = Hand(own_server)
    shutil.rmtree(own_server.data_dir)
    hand.is_held_up("was deleted or moved")
    own_server.data_dir.mkdir()
    hand.goes_on()
    hand.survives_a_crash()


def test_a_damaged_page_stops_play_once_until_a_backup_takes_its_place(own_server, tmp_path):
    hand, here = Hand(own_server), ("--data-dir", own_server.data_dir)
    # Moves do not need this page, so they would go on working between the faults.
    ruin_first_page(own_server.data_dir, "leaderboards")
    assert own_server.http.get("/api/leaderboard").status_code == 503
    until(lambda: logged(own_server, "The store is away"))
    hand.is_held_up("it is damaged")
    assert "it is damaged" in complaint("serve", "--port", 0, *here)

    assert upcard("export", tmp_path / "backup", *here).returncode == 0
    assert upcard("import", tmp_path / "backup", "--replace", *here).returncode == 0
    hand.goes_on()
    assert own_server.http.get("/api/leaderboard").status_code == 200


@pytest.mark.parametrize("store", [(), ("--redis",)])
def test_a_full_disk_at_the_start(tmp_path, store):
    command = [sys.executable, "-m", "upcard", "serve", "--port", "0", "--data-dir", tmp_path]
    result = subprocess.run(
        [*on_a_small_disk(tmp_path, full=True), *command, *store],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert "the disk is full" in line or "No space left" in line
