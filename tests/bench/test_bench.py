import json
import subprocess
import sys


def test_the_load_still_plays_whole_rounds():
    command = [sys.executable, "-m", "tests.bench", "--tables", "2", "--seconds", "2"]
    report = json.loads(subprocess.check_output(command).splitlines()[-1])
    assert report["rounds"] > 0
