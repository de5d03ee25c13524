import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from tests.support.command import complaint, upcard
from tests.support.waiting import PATIENCE

QUICK = "simulate", "--style", "dealer"


def test_the_seed_that_it_reports_repeats_the_run():
    first = upcard(*QUICK, "--rounds", "1k", "--json")
    figures = json.loads(first.stdout)
    again = upcard(*QUICK, "--rounds", "1.000", "--json", "--seed", figures["seed"])
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert figures["rounds"] == sum(figures["outcomes"].values()) == 1000
    assert figures["house_edge_pct"] == pytest.approx(-100 * figures["net"] / figures["wagered"])
    assert 2 < figures["standard_error_pct"] < 4


def test_one_round_has_no_standard_error():
    printed = upcard(*QUICK, "--rounds", 1).stdout
    assert "House edge" in printed
    assert "standard error" not in printed


def test_the_plot_shows_the_bankroll_and_the_edge_by_count(tmp_path):
    file = tmp_path / "run.svg"
    assert upcard(*QUICK, "--rounds", 500, "--plot", file).returncode == 0
    assert "Bankroll" in file.read_text()
    assert "edge by true count" in file.read_text()


def test_a_plot_without_matplotlib_says_what_to_install(tmp_path):
    (tmp_path / "matplotlib.py").write_text("raise ImportError")
    assert "pip install matplotlib" in complaint(*QUICK, "--plot", "run.png", cwd=tmp_path)


def test_ctrl_c_prints_what_there_is_and_leaves_no_worker():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "upcard", *QUICK, "--rounds", "1e9", "--json"]
    options = {"env": os.environ | {"TERM": "xterm", "COLUMNS": "120"}, "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, **options) as process:
        try:
            shown = b""
            while b"0000/1000000000" not in shown:
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)
            # Workers share the pipe, so it closes only when the last of them has gone.
            printed, _ = process.communicate(timeout=PATIENCE)
            os.write(terminal, b"the end")
            while b"the end" not in shown:
                shown += os.read(screen, 4096)
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)
    figures = json.loads(printed)
    assert (process.returncode, figures["interrupted"]) == (130, True)
    assert 0 < figures["rounds"] < 10**9
    assert b"Traceback" not in shown
    assert b"Warning" not in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--style countr", "Did you mean counter"),
        ("--rounds 0", "whole number from 1"),
        ("--rounds 2.5", "whole number from 1"),
        ("--rounds nan", "whole number from 1"),
        ("--seed x", "--seed"),
        ("--plot run.txt", "png, svg"),
        ("--plot nowhere/run.png", "no folder nowhere"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in complaint("simulate", *arguments.split())
