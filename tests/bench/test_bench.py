import json
import shutil
import subprocess
import sys
from random import Random

import pytest

from tests.bench import formats

pytestmark = pytest.mark.skipif(not shutil.which("taskset"), reason="the benchmark needs Linux")


@pytest.mark.long
def test_the_load_still_plays_whole_rounds(tmp_path):
    small = "--servers upcard --tables 2 --rate 100 --repeats 1 --warm-up 0.1 --seconds 1"
    command = [sys.executable, "-m", "tests.bench", *small.split(), "--out", tmp_path]
    report = json.loads(subprocess.check_output(command).splitlines()[-1])

    assert report == json.loads((tmp_path / "comparison.json").read_text())
    assert report["upcard"].keys() == {"cpu", "latency_always", "latency", "memory"}
    assert report["upcard"]["latency"]["rounds"] > 0


@pytest.mark.parametrize("evening", [formats.knockout, formats.casual])
def test_an_evening_is_seeded_and_gives_out_one_win(evening):
    wins = evening(Random(1))
    assert wins == evening(Random(1))
    assert sum(wins[kind] for kind in set(formats.KINDS)) == pytest.approx(1)
