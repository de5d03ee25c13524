import json
from pathlib import Path

import pytest

from tests.support.tables import Game
from upcard.protocol.commands import Hit
from upcard.protocol.refusals import Refusal
from upcard.table.play import play_between
from upcard.table.receipts import has_receipt
from upcard.table.saved import amendment, restore, save


def test_a_newer_format_is_refused():
    newer = json.loads(save(Game().table, 0)) | {"format": 99}
    with pytest.raises(Refusal, match="newer version"):
        restore(json.dumps(newer).encode())


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"format": 1, "seq": 0, "table": {}}'])
def test_damage_is_named(damage):
    with pytest.raises(Refusal, match="damaged"):
        restore(damage)


@pytest.mark.parametrize(
    "line", [b"7", b"[1, {}, {}]", b"[1, [], {}, 7]", b'[1, {"shoe": 7}, {}, {}]', b"[" * 9999]
)
def test_a_damaged_amendment_is_named(line):
    with pytest.raises(Refusal, match="damaged"):
        restore(save(Game().table, 0) + b"\n" + line)


def test_a_table_with_nobody_at_it_can_be_amended():
    table = Game("").table
    assert restore(save(table, 0) + amendment(play_between(table, table), 1)) == (table, 1)


def test_a_command_from_before_format_2_is_still_known_when_it_is_resent():
    stored = json.loads((Path(__file__).parent / "stored/format-1-classic.json").read_bytes())
    stored["table"]["members"]["bo"]["receipts"] = ["first", "second"]
    table, _ = restore(json.dumps(stored).encode())
    known = [has_receipt(table, "bo", Hit(1, id=id)) for id in ("first", "second", "third")]
    assert known == [True, True, False]


def test_a_classic_hand_stored_in_format_1_plays_on():
    game = Game("")
    game.table, seq = restore((Path(__file__).parent / "stored/format-1-classic.json").read_bytes())
    game.play("hit stand")
    assert (seq, game.outcomes(), game.view.dealer.cards) == (9, "win push", ["HT", "H8"])
    assert game.seat("Ann").score.wins == 2
