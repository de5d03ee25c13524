import statistics
from collections import Counter

import pytest

from tests.strategy.terms import rules_of, simulated
from upcard.strategy import house_edge
from upcard.strategy.simulation import run
from upcard.strategy.simulation.tally import Tally


def test_a_seed_gives_one_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(run, "ROUNDS_A_STINT", 300)
    game = "vegas", rules_of(), "dealer", 1000
    alone = simulated(*game, seed=7, cores=1)
    assert alone == simulated(*game, seed=7, cores=2)
    assert alone != simulated(*game, seed=8, cores=1)
    assert (alone.rounds, alone.bankroll[-1]) == (1000, (1000, alone.net))
    assert len({stint.net for stint in run.simulate(*game, seed=7, cores=1)}) == 4


@pytest.mark.long
def test_basic_strategy_lands_near_the_exact_edge_and_copying_the_dealer_does_not():
    rules = rules_of(penetration=0)
    basic, dealer = (simulated("vegas", rules, s, 15_000, 1, cores=1) for s in ("basic", "dealer"))
    assert abs(basic.house_edge_pct - house_edge(rules)) < 3 * basic.standard_error_pct
    assert dealer.house_edge_pct - house_edge(rules) > 3 * dealer.standard_error_pct


def test_a_counter_bets_on_the_count_before_the_deal():
    tally = simulated("downtown", rules_of("downtown"), "counter", 1000, seed=1)
    bets = {count: part.wagered / part.rounds for count, part in tally.by_true_count().items()}
    assert [bets[count] for count in (-2, 0, 1, 3)] == [50, 50, 100, 300]


def test_a_shoe_that_is_shuffled_every_round_has_no_count():
    tally = simulated("classic", rules_of("classic"), "counter", 200, seed=1)
    assert list(tally.by_true_count()) == [0]


@pytest.mark.parametrize("preset", ["solo", "showdown"])
def test_a_game_that_pays_nothing_is_scored_a_chip_a_hand(preset):
    tally = simulated(preset, rules_of(preset), "exact", 300, seed=1)
    hands = tally.outcomes
    assert tally.net == 10 * (hands["blackjack"] + hands["win"] - hands["bust"] - hands["lose"])
    assert tally.net != 0


def test_with_level_bets_the_standard_error_is_that_of_the_mean():
    nets = [10, 10, -10, 15, -20, 0]
    tally = Tally(Counter((0, 10, net) for net in nets), rounds=len(nets), net=sum(nets))
    assert tally.house_edge_pct == pytest.approx(-10 * statistics.mean(nets))
    assert tally.standard_error_pct == pytest.approx(10 * statistics.stdev(nets) / 6**0.5)
