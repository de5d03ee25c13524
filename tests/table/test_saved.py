import json
from pathlib import Path

import pytest

from tests.support.tables import Game
from upcard.protocol.refusals import Refusal
from upcard.table.saved import restore, save


def test_a_newer_format_is_refused():
    newer = json.loads(save(Game().table, 0)) | {"format": 99}
    with pytest.raises(Refusal, match="newer version"):
        restore(json.dumps(newer).encode())


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"format": 1, "seq": 0, "table": {}}'])
def test_damage_is_named(damage):
    with pytest.raises(Refusal, match="damaged"):
        restore(damage)


def test_a_classic_hand_stored_in_format_1_plays_on():
    game = Game("")
    game.table, seq = restore((Path(__file__).parent / "stored/format-1-classic.json").read_bytes())
    game.play("hit stand")
    assert (seq, game.outcomes(), game.view.dealer.cards) == (9, "win push", ["HT", "H8"])
    assert game.seat("Ann").score.wins == 2
