"""The moments that the page finds in rounds that the server's table played."""

import pytest

from tests.client.live.test_steps import Framed
from tests.support.javascript import evaluate

SPOT = """async (frames) => {
  const { mock } = await import("node:test");
  const { Pacing } = await import("./live/pacing.js");
  const { Spotter } = await import("./moments/spotter.js");
  mock.timers.enable({ apis: ["setTimeout"] });
  const [spotter, found] = [new Spotter(), []];
  let latest;
  const pacing = new Pacing((moment, events) => {
    for (const { kind, player, count } of spotter.see({ ...moment, table: latest }, events)) {
      const words = [player?.name, kind, count].filter(Boolean).join(" ");
      found.push({ kind, words, reading: moment.reading, dealer: moment.shown.dealer?.cards });
    }
  });
  for (const { table, events, hurried } of frames) {
    latest = table;
    pacing.follow(table, events, false);
    if (hurried) continue;
    for (let waited = 0; waited < 100; waited++) mock.timers.tick(100);
  }
  return found;
}"""
ROUTINE = "card", "bet", "payout", "win"
# Ann's two cards and Bo's, against the dealer's 18.
ANN_WINS = "SK H9 DK SQ H8 D8"
BO_WINS = "S9 HK DK S8 HQ D8"
BOTH_PUSH = "SK HK DK S8 H8 D8"

both_tables = pytest.mark.parametrize("preset", ["vegas", "party"])


def spotted(frames, without=ROUTINE):
    return [one["words"] for one in evaluate(SPOT, frames) if one["kind"] not in without]


def table_of_two(preset, **options):
    """Its shoe is shuffled, and so stacked, before every round."""
    return Framed(preset=preset, rules={"penetration": 0} if preset == "vegas" else {}, **options)


def stand_through(game, *rounds):
    for cards in rounds:
        game.deal(cards, bet=10)
        game.play("stand stand")
    return game


@both_tables
def test_the_dealers_bust_comes_with_its_card_and_the_payout_after_it(preset):
    game = Framed("Ann", preset=preset)
    # Whether or not there are lanes, the dealer draws a queen.
    game.deal("SK H6 S9 HK DQ DQ", bet=10)
    game.play("stand")
    found = evaluate(SPOT, game.frames)
    assert [one["words"] for one in found] == [
        *("Ann bet", "Ann card", "card", "Ann card", "card"),
        *("card", "card", "dealer_bust 26", "Ann payout"),
    ]
    assert found[-2]["dealer"] == ["H6", "HK", "DQ"]


@both_tables
def test_a_blackjack_and_a_bust(preset):
    game = Framed(preset=preset)
    game.deal("SA H9 DK SK H8 D8 CK CK", bet=10)
    game.play("hit")
    assert sorted(spotted(game.frames)) == ["Ann blackjack", "Bo bust"]


def test_a_blackjack_that_the_dealer_ties_is_not_celebrated():
    game = Framed("Ann", preset="vegas")
    game.deal("SA DK SK DA", bet=10)
    assert game.outcomes() == "push"
    assert spotted(game.frames) == []


@pytest.mark.parametrize(
    ("draws", "moments"),
    [("C6 CT", []), ("C4 C5 C7", ["Ann long_21 5"]), ("C4 C5 C8", ["Ann bust"])],
)
def test_a_21_is_long_from_five_cards_on(draws, moments):
    game = Framed("Ann", preset="vegas")
    game.deal(f"S2 DK S3 D8 {draws}", bet=10)
    game.play("hit " * len(draws.split()))
    assert spotted(game.frames) == moments


@both_tables
def test_a_streak_starts_at_three_wins_and_a_push_ends_it(preset):
    game = stand_through(table_of_two(preset), *[ANN_WINS] * 4, BOTH_PUSH, ANN_WINS, ANN_WINS)
    assert spotted(game.frames) == ["Ann streak 3", "Ann streak 4"]


@both_tables
def test_the_lead_changes_when_the_leader_is_passed_and_not_when_tied(preset):
    game = stand_through(table_of_two(preset), ANN_WINS, BO_WINS, ANN_WINS, BO_WINS)
    assert spotted(game.frames) == []
    assert spotted(stand_through(game, BO_WINS).frames) == ["Bo lead"]


def test_a_round_that_ended_while_offline_gives_nothing_and_no_streak_is_guessed():
    game = stand_through(table_of_two("vegas"), ANN_WINS, ANN_WINS)
    seen = game.frames.copy()
    stand_through(game, BO_WINS, BO_WINS, BO_WINS, BO_WINS, BO_WINS)
    seen.append({"table": game.frames[-1]["table"], "events": []})
    assert spotted(seen, without=["card", "bet"]) == ["Ann payout", "Ann payout"]
    game.frames = seen
    assert spotted(stand_through(game, ANN_WINS).frames) == []


@both_tables
def test_of_the_rounds_that_reach_a_woken_phone_together_only_the_last_is_marked(preset):
    *saved_up, last = stand_through(table_of_two(preset), *[ANN_WINS] * 5).frames
    frames = [*(frame | {"hurried": True} for frame in saved_up), last]
    assert spotted(frames) == ["Ann streak 5"]


@both_tables
def test_the_finale_waits_until_the_last_result_has_been_read(preset):
    game = stand_through(table_of_two(preset, rounds=1), ANN_WINS)
    *_, payout, finale = evaluate(SPOT, game.frames)
    assert (payout["words"], payout["reading"]) == ("Ann payout", True)
    assert (finale["words"], finale["reading"]) == ("finale", False)


def test_the_last_round_is_called_once_and_its_new_leader_is_left_to_the_podium():
    game = stand_through(table_of_two("vegas", rounds=3), ANN_WINS, BO_WINS, BO_WINS)
    assert spotted(game.frames) == ["last_round", "finale"]
