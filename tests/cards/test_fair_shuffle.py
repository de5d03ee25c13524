import hashlib
import itertools
import json
import re
from collections import Counter

import pytest

from tests.support.servers.server import ROOT
from upcard.cards.card import UNSHUFFLED
from upcard.cards.fair_shuffle import FRESH_SHOE, RESHUFFLE, FairShuffle, fingerprint
from upcard.cards.shoe import Shoe

MANUAL = (ROOT / "docs/fairness.md").read_text()
VECTORS = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])


def as_the_manual_says(cards, key, pass_):
    blocks = (hashlib.sha256(key + pass_.to_bytes(4) + b.to_bytes(4)) for b in itertools.count())
    words = (
        int.from_bytes(block.digest()[at : at + 4]) for block in blocks for at in range(0, 32, 4)
    )
    for i in range(len(cards) - 1):
        n = len(cards) - i
        j = i + next(word for word in words if word < 2**32 - 2**32 % n) % n
        cards[i], cards[j] = cards[j], cards[i]
    return cards


@pytest.mark.parametrize("vector", VECTORS)
def test_the_manuals_steps_the_vectors_and_the_code_agree(vector):
    seed, contributions, decks = vector["seed"], vector["contributions"], vector["decks"]
    key = hashlib.sha256(bytes.fromhex(seed + "".join(contributions))).digest()
    unshuffled = [suit + rank for suit in "HCDS" for rank in "23456789TJQKA"] * decks
    order = as_the_manual_says(unshuffled, key, 0)
    assert (key.hex(), fingerprint(seed)) == (vector["key"], vector["commitment"])
    assert (order[:10], order[-4:]) == (vector["first"].split(), vector["last"].split())
    assert Shoe.shuffled(
        UNSHUFFLED, decks, FairShuffle(seed, contributions, FRESH_SHOE)
    ).codes == "".join(order)

    discards = order[:10]
    FairShuffle(seed, contributions, RESHUFFLE).shuffle(discards)
    assert discards == as_the_manual_says(order[:10], key, 1) == vector["reshuffled"].split()


def test_a_word_that_would_bias_a_choice_is_skipped():
    class GivenWords(FairShuffle):
        def _words(self):
            return iter([2**32 - 1, 2, 0])

    cards = list("abc")
    GivenWords("", [], FRESH_SHOE).shuffle(cards)
    assert cards == list("cba")


class SwapsWithAnyCard(FairShuffle):
    """The well-known slip, which looks random enough."""

    def shuffle(self, cards):
        for position, word in zip(range(len(cards)), self._words(), strict=False):
            chosen = word % len(cards)
            cards[position], cards[chosen] = cards[chosen], cards[position]


@pytest.mark.parametrize(("shuffle", "is_even"), [(FairShuffle, True), (SwapsWithAnyCard, False)])
def test_each_card_is_as_likely_at_each_position(shuffle, is_even):
    shoes, seen = 10_400, Counter()
    for seed in range(shoes):
        cards = list(range(52))
        shuffle(f"{seed:064x}", [], FRESH_SHOE).shuffle(cards)
        seen.update(enumerate(cards))
    expected = shoes / 52
    cells = itertools.product(range(52), repeat=2)
    chi_squared = sum((seen[cell] - expected) ** 2 / expected for cell in cells)
    # For even shuffles its mean is 52 * 51, and its standard deviation about 74.
    assert (abs(chi_squared - 52 * 51) < 4 * 74) is is_even
