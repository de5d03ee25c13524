import asyncio

from tests.support.tables import Game
from upcard.node.coach.coach import HINT_QUEUE, Coach
from upcard.table.coaching.sights import sight_of


async def test_past_its_queue_the_coach_goes_by_the_chart_and_says_so(monkeypatch):
    monkeypatch.setattr("upcard.node.coach.coach.HINT_SECONDS", 120)
    sights = set()
    for seed in range(200):
        game = Game(seed=seed, preset="solo")
        game.deal()
        if game.view.turn and len(sights) < HINT_QUEUE + 3:
            sights.add(sight_of(game.table, game.table.seats[0]))
    coach = Coach()
    answers = await asyncio.gather(*map(coach.advise, sights))
    assert [advice.exact for advice in answers] == [True] * HINT_QUEUE + [False] * 3
    assert "basic strategy" in answers[-1].reason
