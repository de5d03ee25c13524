"""Nothing that a player cannot see may change a hint, a count or a bot's move."""

from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.strategy.terms import decisions
from upcard.cards.shoe import Shoe
from upcard.strategy import STYLES, advise, decide
from upcard.strategy.advice import advise_from_chart
from upcard.strategy.counting import count
from upcard.strategy.sight import sight
from upcard.strategy.styles import wager

TABLES = [
    ("classic", {"penetration": 1}),
    ("vegas", {}),
    ("downtown", {}),
    ("european", {}),
    ("open", {"penetration": 1}),
    ("solo", {}),
]


def with_hidden_cards_shuffled(round, shoe, rng):
    """The hole card goes back among the undealt cards, and any of them may take its place."""
    cards = shoe.cards()
    places = list(range(shoe.dealt, shoe.size))
    if round.hole:
        places.insert(0, cards.index(round.hole, shoe.discarded))
    hidden = [cards[place] for place in places]
    rng.shuffle(hidden)
    for place, card in zip(places, hidden, strict=True):
        cards[place] = card
    hole = hidden[0] if round.hole else None
    return replace(round, hole=hole), replace(shoe, codes=Shoe.of(cards).codes)


def all_that_is_told(dealt, round, shoe):
    seen = sight(dealt.game, dealt.rules, round, shoe, dealt.asked)
    counted = count(dealt.game, dealt.rules, round, shoe)
    bots = [(decide(style, seen), wager(style, dealt.rules, counted, 1000)) for style in STYLES]
    return seen, advise(seen), advise_from_chart(seen), counted, bots


@settings(max_examples=40)
@given(st.sampled_from(TABLES), st.randoms(use_true_random=True), st.integers(0, 60))
def test_two_shoes_that_differ_only_in_hidden_cards(table, rng, skipped):
    preset, changes = table
    played = decisions(preset, lambda s: rng.choice(s.actions), 99, rng.random(), **changes)
    for dealt in islice(played, skipped, skipped + 5):
        real = dealt.felt.round(), dealt.felt.shoe
        other = with_hidden_cards_shuffled(*real, rng)
        assert all_that_is_told(dealt, *other) == all_that_is_told(dealt, *real)
