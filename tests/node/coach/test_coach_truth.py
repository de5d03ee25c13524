"""The coach names the real cause of a poorer answer, and counts a shoe to its end."""

from msgspec.structs import replace

from tests.strategy.terms import facing
from tests.support.tables import Game
from upcard.node.coach.coach import Coach
from upcard.table.coaching.hints import count_frame


async def test_an_error_in_the_worker_is_logged_and_not_called_busy(monkeypatch, caplog):
    monkeypatch.setattr("upcard.node.coach.coach.HINT_SECONDS", 120)
    sight = facing("A T", "9")
    unknown_payout = replace(sight, rules=replace(sight.rules, blackjack_pays="9:1"))
    advice = await Coach().advise(unknown_payout)
    assert (advice.best, advice.caveat, "busy" in advice.reason) == ("stand", "fault", False)
    assert "KeyError: '9:1'" in caplog.text


def test_the_count_of_a_finished_shoe_lasts_as_long_as_its_cards_lie_on_the_felt():
    game = Game(preset="classic", seed=1)
    assert count_frame(game.table, 0).before_shuffle is None
    game.deal("S5 HT S6 H9")
    assert count_frame(game.table, 0).before_shuffle is None
    game.play("stand")
    count = count_frame(game.table, 0)
    assert (count.running, count.before_shuffle) == (0, 1)
    game.do("Ann", "new_evening")
    assert count_frame(game.table, 0).before_shuffle is None
