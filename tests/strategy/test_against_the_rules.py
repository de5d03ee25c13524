"""Exact odds against the rules code itself, dealt every order of a small shoe."""

from collections import defaultdict
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from tests.strategy.terms import Dealt, counts, facing, rules_of
from upcard.cards import Card
from upcard.cards.shoe import Shoe
from upcard.games.felt import Felt
from upcard.games.round import Stage
from upcard.strategy import advise, house_edge, situation
from upcard.strategy.values import VALUES, chance_of_two, full_shoe, without

SOLO_SCORES = {"blackjack": 1, "push": 0, "bust": -1}


def action_values(table, felts):
    """The mean gain of each action over rounds that look alike, with the best play after it."""
    game, rules = table.game, table.rules
    found = {}
    for action in game.offered(rules, felts[0].round(), 0):
        gain, alike = 0, defaultdict(list)
        for felt in felts:
            after = Felt(rules, felt.round(), felt.shoe, Random(0), game.read)
            game.act(after, 0, action)
            box = after.boxes[0]
            if after.stage is Stage.OVER:
                assert not after.round().void
                assert not (after.shoe.lanes and after.shoe.ran_out)
                gain += box.net / 100 if game.has_dealer else SOLO_SCORES[box.hands[0].outcome]
            else:
                alike[box].append(after)
        for group in alike.values():
            gain += len(group) * max(action_values(table, group).values())
        found[action] = gain / len(felts)
    return found


@pytest.mark.parametrize(
    ("preset", "hand", "dealer", "unseen", "changes"),
    [
        ("vegas", "5 6", "T", "A 4 7 T T T", {}),
        ("vegas", "A 6", "A", "6 6 9 9 T T T", {"hit_soft_17": True, "insurance": False}),
        ("vegas", "A A", "6", "A 9 9 T T T T", {"max_hands": 2}),
        ("vegas", "A A", "T", "A 9 9 T T T T", {"max_hands": 2}),
        ("european", "5 6", "T", "A 4 7 T T T", {"surrender": True}),
        ("european", "T 3", "A", "3 7 8 9 T T", {"surrender": True, "double_on": "9-11"}),
        ("european", "A A", "T", "A 9 9 T T T T", {"max_hands": 2}),
        ("classic", "T 2", "4", "2 5 8 T T T", {}),
        ("open", "A 3", "T 8", "A 2 4 5 7 T", {}),
        ("open", "A 6", "9 8", "2 3 4 4 T T", {}),
        ("solo", "4 6", "", "A 2 3 6 9 T", {}),
    ],
)
def test_every_order_of_a_small_shoe(preset, hand, dealer, unseen, changes):
    (first, second), shown = hand.split(), dealer.split()
    start = [first, *shown[:1], second, *shown[1:]]
    tables = [
        Dealt(Shoe.of(Card("S", rank) for rank in (*start, *order)), preset, **changes)
        for order in sorted(set(permutations(unseen.split())))
    ]
    past_the_peek = [table.felt for table in tables if table.asked is not None]
    ours = advise(facing(hand, dealer, preset, counts(unseen), **changes)).ev
    assert ours == pytest.approx(action_values(tables[0], past_the_peek), abs=1e-12)


@pytest.mark.parametrize(
    ("hand", "upcard", "unseen"), [("5 6", "T", "A 7 7 T T T T T"), ("T 3", "6", "5 9 9 T T T T T")]
)
def test_every_order_of_a_small_shoe_in_lanes(hand, upcard, unseen):
    """Seat 1 has drawn a card of its lane and stands. Seat 0 is asked, whatever lies where."""
    first, second = hand.split()
    opening, alike = [first, "2", upcard, second, "2"], []
    for hole, *lanes in sorted(set(permutations(unseen.split()))):
        # The rest of seat 1's lane is never reached, so it takes no part in the orders.
        spread = [card for at in range(0, 6, 2) for card in (lanes[at], "K", lanes[at + 1])]
        ranks = (*opening, hole, *spread, lanes[6])
        table = Dealt(Shoe.of(Card("S", rank) for rank in ranks), "party", seats=2)
        if table.asked is not None:
            table.game.act(table.felt, 1, "hit")
            table.game.act(table.felt, 1, "stand")
            alike.append(table)
    ours = advise(facing(hand, upcard, "party", counts(unseen))).ev
    assert ours == pytest.approx(action_values(alike[0], [one.felt for one in alike]), abs=1e-12)


@pytest.mark.parametrize("doubling", ["any", "10-11"])
def test_aces_that_may_draw_are_worth_their_two_hands(doubling):
    changes = {"decks": 1, "max_hands": 2, "hit_split_aces": True, "double_on": doubling}
    aces = facing("A A", "6", **changes)
    one_hand = 0
    for second in VALUES:
        unseen = without(aces.unseen, [second])
        hand = situation([1, second], [6], rules=aces.rules, unseen=unseen)
        ev = advise(replace(hand, hands_held=2)).ev
        best = max(value for action, value in ev.items() if action not in ("split", "surrender"))
        one_hand += best * aces.unseen[second - 1] / sum(aces.unseen)
    assert advise(aces).ev["split"] == pytest.approx(2 * one_hand, abs=1e-12)


@pytest.mark.parametrize(
    "changes",
    [
        {"hole_card": "none", "blackjack_pays": "1:1", "double_on": "9-11", "max_hands": 3},
        {"double_after_split": False, "hit_split_aces": True, "resplit_aces": True},
    ],
)
def test_the_edge_of_unusual_rules_is_the_sum_of_their_hands(changes):
    rules, shoe = rules_of(decks=1, **changes), full_shoe(1)
    gain = 0
    for hand in [(low, high) for low in VALUES for high in VALUES if low <= high]:
        for upcard in VALUES:
            sight = situation(hand, [upcard], rules=rules)
            value = max(advise(sight).ev.values())
            if rules.hole_card == "peek" and upcard in (1, 10):
                natural = sight.unseen[10 - upcard] / 49
                value = (1 - natural) * value - natural * (hand != (1, 10))
            gain += chance_of_two(shoe, *hand) * without(shoe, hand)[upcard - 1] / 50 * value
    assert house_edge(rules) == pytest.approx(-100 * gain, abs=1e-9)
