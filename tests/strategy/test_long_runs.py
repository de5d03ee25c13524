"""The rules code, the chart and the reference figures, checked against one another."""

import pytest

from tests.strategy.terms import reference_rules, rules_of, simulated

pytestmark = [pytest.mark.long, pytest.mark.timeout(3600)]


@pytest.mark.parametrize("rule_id", ["6d-s17-das-ls", "1d-h17-das-d10-ls", "6d-h17-das-nohole"])
def test_basic_strategy_loses_what_it_should(reference, rule_id):
    rows = {(row["rule_id"], row["strategy"]): row for row in reference("house_edge.csv")}
    row = rows[rule_id, "total_dependent"]
    tally = simulated("vegas", reference_rules(row), "basic", 5_000_000, seed=1)
    print(f"{rule_id}: {tally.house_edge_pct:.3f} ± {tally.standard_error_pct:.3f}")
    assert abs(tally.house_edge_pct - float(row["house_edge_pct"])) < 3 * tally.standard_error_pct


def test_a_counter_beats_a_deeply_dealt_two_deck_game():
    tally = simulated("downtown", rules_of("downtown", penetration=0.8), "counter", 500_000, seed=1)
    print(f"counter: {tally.house_edge_pct:.3f} ± {tally.standard_error_pct:.3f}")
    assert tally.house_edge_pct < -3 * tally.standard_error_pct
