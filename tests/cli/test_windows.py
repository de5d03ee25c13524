"""Python for Windows, under Wine: `scripts/test --long` installs both."""

import platform
import subprocess
import sys

import pytest

from tests.cli.test_install import check_the_whole_game, copy_of_the_project, download_wheels, run
from tests.node.coach.test_coach import ask
from tests.support.servers.server import ROOT, Server
from tests.support.waiting import until

PYTHON = ROOT / ".venv/conda/windows-python"
# Under Wine, Python needs a pipe for its output. It writes cp1252, which `cat -v` makes ASCII.
WINE = ["bash", "-c", 'exec wine "$@" </dev/null > >(cat -v) 2>&1', "bash"]
WINDOWS_PYTHON = [*WINE, PYTHON / "python.exe"]
UPCARD = [*WINDOWS_PYTHON, "-m", "upcard"]

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="Wine needs Linux on x86-64"
)


@pytest.fixture
def _fresh_windows(tmp_path, monkeypatch):
    """With a home folder whose name has a space and an accent, as many have."""
    monkeypatch.setenv("WINEPREFIX", str(tmp_path / "wine"))
    monkeypatch.setenv("WINEPATH", f"{PYTHON};{PYTHON}/Library/bin")
    # No debugger to wait in after a crash, no offer to install .NET, and Python's own C library.
    monkeypatch.setenv("WINEDLLOVERRIDES", "winedbg.exe,mscoree,mshtml=d;ucrtbase=n,b")
    monkeypatch.setenv("WINEDEBUG", "-all")
    monkeypatch.setenv("USER", "Zoë Ray")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    run(*WINE, "winecfg", "-v", "win10")
    yield
    subprocess.run(["wineserver", "--wait"], timeout=60, check=True)


def check_the_coach(socket):
    """It runs numpy in a process of its own, and Windows starts those differently."""
    turn = until(lambda: socket.ready()["turn"], "a hand with a move to make")
    assert ask(socket, "hint", turn=turn["id"])["best"] in ("hit", "stand")


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.usefixtures("_fresh_windows")
def test_it_installs_serves_and_restores_a_backup(tmp_path):
    project, wheels = copy_of_the_project(tmp_path / "project"), tmp_path / "wheels"
    download_wheels(wheels, "win_amd64", "hatchling")
    run(*WINDOWS_PYTHON, "-m", "ensurepip", "--user")
    install = "-m", "pip", "install", "--user", "--no-compile", "--no-index", "--find-links", wheels
    run(*WINDOWS_PYTHON, *install, ".", cwd=project)

    first, second, backup = tmp_path / "first", tmp_path / "Zoë's second", tmp_path / "backup.json"
    first.mkdir()
    second.mkdir()
    with Server(first, program=UPCARD, cwd=first) as server:
        check_the_whole_game(server)
        hung = server.player("Hưng 🃏")
        key = hung.host(name="Thứ Sáu", private=True, turn_seconds=None)["key"]
        check_the_coach(hung.sit(key))
        leaders = hung.get("/api/leaderboard")
        run(*UPCARD, "export", backup, "--data-dir", server.data_dir)

    restored = Server(second, program=UPCARD, cwd=second)
    said = run(*UPCARD, "import", backup, "--data-dir", restored.data_dir)
    assert "2 players and 2 tables" in said
    with restored:
        assert hung.on(restored).get("/api/leaderboard") == leaders
        socket = hung.on(restored).join(key)
        assert (socket.table["name"], socket.seat["player"]["name"]) == ("Thứ Sáu", "Hưng 🃏")
