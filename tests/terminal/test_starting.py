"""Starting is quick because of what it leaves out. tests/bench/startup.py has the times."""

import re

from tests.support.command import upcard

HEAVY = {"asyncio", "numpy", "prompt_toolkit", "pydantic", "redis", "rich", "websockets"}


def imported(*arguments, **variables):
    result = upcard(*arguments, input="", env={"PYTHONPROFILEIMPORTTIME": "1", **variables})
    assert result.returncode == 0
    return HEAVY & set(re.findall(r"\| +(\w+)$", result.stderr, re.MULTILINE))


def test_help_loads_nothing_heavy():
    assert imported("--help") == set()


def test_the_local_game_loads_no_network_code(tmp_path):
    assert imported("play", UPCARD_DATA_DIR=str(tmp_path)) == {"rich"}


def test_a_shell_completes_commands_and_options():
    def completions(line):
        asked = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return upcard(env={"_UPCARD_COMPLETE": "complete_bash", **asked}).stdout.split()

    assert completions("upcard pl") == ["play"]
    assert completions("upcard play --w") == ["--watch"]
