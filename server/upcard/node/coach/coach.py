"""A node's way to the exact odds. When they cannot be had it goes by the chart, and says why."""

from upcard.node.coach.worker import Busy, JobFailed, Worker
from upcard.protocol.bodies import Strategy, StrategyRequest
from upcard.protocol.refusals import Code, Refusal, internal
from upcard.strategy.advice import Advice, advise, advise_from_chart
from upcard.strategy.sight import Sight
from upcard.strategy.styles import decide
from upcard.table.coaching.study import game_to_study, study
from upcard.words import say

HINT_QUEUE = 32
HINT_SECONDS = 4.0
STUDY_QUEUE = 4
STUDY_SECONDS = 30.0


class Coach:
    def __init__(self) -> None:
        # Apart, so that no hint waits behind a table of bots or a form that tries out rules.
        self._hints: Worker[Advice] = Worker(HINT_QUEUE, HINT_SECONDS)
        self._bots: Worker[str] = Worker(HINT_QUEUE, HINT_SECONDS)
        self._studies: Worker[Strategy] = Worker(STUDY_QUEUE, STUDY_SECONDS)

    async def advise(self, sight: Sight) -> Advice:
        try:
            return await self._hints.run(advise, sight)
        except Busy:
            return advise_from_chart(sight, "busy")
        except JobFailed:
            return advise_from_chart(sight, "fault")

    async def decide(self, style: str, sight: Sight) -> str:
        try:
            return await self._bots.run(decide, style, sight)
        except (Busy, JobFailed):
            return advise_from_chart(sight).best

    async def strategy(self, request: StrategyRequest) -> Strategy:
        try:
            return await self._studies.run(study, *game_to_study(request))
        except Busy:
            raise Refusal(Code.BUSY, say("coach-is-busy")) from None
        except JobFailed:
            raise internal() from None
