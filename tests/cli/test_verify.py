import json

import msgspec
import pytest

from tests.support.command import complaint, upcard
from tests.support.evening import Evening
from tests.support.ports import free_port


@pytest.fixture(scope="module")
def history():
    game = Evening(preset="vegas", name="Zoë's").play_rounds(2)
    game.do("Ann", "new_evening")
    return json.loads(msgspec.json.encode(game.play_rounds(1).download()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_verifies_however_it_was_saved(history, tmp_path, encoding):
    path = tmp_path / "my history.json"
    path.write_text(json.dumps(history, indent=4, ensure_ascii=False), encoding, newline="\r\n")
    result = upcard("verify", path)
    assert (result.returncode, result.stdout.splitlines()) == (
        0,
        [
            "Rounds verified: 2",
            "Rounds waiting for their shoe to be revealed: 1",
            "Shoe 1 was retired before its cut card. The server's reason: new_evening.",
        ],
    )


def test_a_mismatch_names_the_round_and_the_card_as_plain_text(history):
    changed = json.loads(json.dumps(history))
    changed["rounds"][1]["cards"][2] = "\x1b[2J"
    result = upcard("verify", "-", input=json.dumps(changed))
    assert result.returncode == 1
    assert "Round 2: card 3 is  [2J, but the shoe gives" in result.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"upcard_history": 1, "rou', "not whole JSON"),
        (b'{"upcard_history": 2}', "upcard_history"),
        (b"\x89PNG\xff", "not text"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=["cut", "newer", "binary", "deep"],
)
def test_what_is_no_history_is_refused(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in complaint("verify", tmp_path / "file")


def test_a_huge_file_a_missing_one_and_a_server_that_is_down_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 33)
    assert "larger than 64 MB" in complaint("verify", tmp_path / "huge")
    assert "Cannot read" in complaint("verify", tmp_path / "missing")
    assert "Cannot reach" in complaint("verify", f"http://127.0.0.1:{free_port()}/t/key")
