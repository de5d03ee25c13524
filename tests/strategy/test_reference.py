"""Against the figures of Eric Farmer's analyzer."""

from collections import Counter

import numpy as np
import pytest

from tests.strategy.terms import RANKS, facing, reference_rules, rules_of, values
from upcard.games.presets import PRESETS
from upcard.strategy import advise, house_edge
from upcard.strategy.chart import chart
from upcard.strategy.exact.dealer import dealer_showing
from upcard.strategy.values import VALUES, full_shoe, total


def hand_of(row):
    return row.get("hand") or f"{row['card1']} {row['card2']}"


def values_for(row, **changes):
    unseen = [int(row[f"unseen_{rank}"]) for rank in RANKS] if "shoe_id" in row else None
    rules = {"decks": row.get("decks", 6), "hit_soft_17": row["soft17"] == "H17", **changes}
    return advise(facing(hand_of(row), row["upcard"], unseen=unseen, **rules)).ev


def splits_into_21s_that_would_draw(row):
    """The reference lets 21 draw, and in this one row it pays to."""
    return (row.get("shoe_id"), hand_of(row), row["upcard"]) == ("ten_rich", "T T", "6")


@pytest.fixture(scope="module")
def rows(reference):
    return reference("action_ev.csv") + reference("action_ev_depleted.csv")


def test_every_value_without_resplits_agrees_to_six_places(rows):
    compared = Counter()
    for row in rows:
        expected = {action: row[f"ev_{action}"] for action in ("stand", "hit", "double")}
        if total(values(hand_of(row))) == 21:
            expected = {"stand": row["ev_stand"]}
        elif not splits_into_21s_that_would_draw(row):
            expected["split"] = row["ev_split_2hands_cdp1"]
        expected = {action: float(value) for action, value in expected.items() if value}
        ours = values_for(row, max_hands=2)
        assert {action: ours[action] for action in expected} == pytest.approx(expected, abs=1e-6)
        compared.update(expected.keys())
    assert compared["stand"] == len(rows)
    assert compared["split"] > 300


@pytest.mark.long
def test_resplits_are_within_the_error_that_the_manual_states(rows):
    pairs = [row for row in rows if row["ev_split"] and not splits_into_21s_that_would_draw(row)]
    errors = [abs(values_for(row)["split"] - float(row["ev_split_cdp1"])) for row in pairs]
    assert max(errors) < 0.0006


def test_splits_without_doubling(rows):
    # With six decks it hardly matters that this column plays split hands as if unsplit.
    for row in rows:
        if row["ev_split"] and row.get("decks") == "6" and row["upcard"] in "5T":
            ours = values_for(row, double_after_split=False)["split"]
            assert ours == pytest.approx(float(row["ev_split_nodas"]), abs=0.001)


def test_the_dealers_endings(reference):
    columns = ["p17", "p18", "p19", "p20", "p21", "p_bust", "p_blackjack"]
    before_the_peek = [
        r for r in reference("dealer_outcomes.csv") if r["given_no_blackjack"] == "no"
    ]
    assert before_the_peek
    for row in before_the_peek:
        pack = np.array([full_shoe(int(row["decks"]))])
        by_upcard = dealer_showing(VALUES, row["soft17"] == "H17").endings(pack)[0]
        joint = by_upcard[RANKS.index(row["upcard"])]
        assert joint / joint.sum() == pytest.approx([float(row[c]) for c in columns], abs=1e-8)


def test_house_edges(reference):
    rows = [row for row in reference("house_edge.csv") if row["strategy"].endswith("cdp1")]
    ours = {row["rule_id"]: house_edge(reference_rules(row)) for row in rows}
    assert len(ours) == 18
    expected = {row["rule_id"]: float(row["house_edge_pct"]) for row in rows}
    assert ours == pytest.approx(expected, abs=0.0001)


@pytest.mark.parametrize("soft17", ["S17", "H17"])
@pytest.mark.parametrize("decks", [4, 6, 8])
def test_the_derived_chart_is_basic_strategy(reference, decks, soft17):
    derived = chart(PRESETS["vegas"].game, rules_of(decks=decks, hit_soft_17=soft17 == "H17"))
    expected = {
        (row["hand_type"], row["hand"]): tuple(row[upcard] for upcard in derived.columns)
        for row in reference("basic_strategy.csv")
        if row["soft17"] == soft17 and row["hand"] != "21"
    }
    assert [((row.kind, row.label), row.cells) for row in derived.rows] == list(expected.items())
