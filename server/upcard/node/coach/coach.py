"""A node's way to the exact odds. When they cannot be had it goes by the chart, and says why."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Raw

from upcard.node.coach.worker import Busy, JobFailed, Worker
from upcard.protocol.bodies import Strategy, StrategyRequest
from upcard.protocol.refusals import Code, Refusal, internal
from upcard.strategy.advice import Advice, advise, advise_from_chart
from upcard.strategy.sight import Sight
from upcard.strategy.styles import decide
from upcard.table.coaching.study import encoded_course, game_to_learn, game_to_study, study
from upcard.words import say

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

HINT_QUEUE = 32
HINT_SECONDS = 4.0
STUDY_QUEUE = 4
STUDY_SECONDS = 30.0


class Coach:
    def __init__(self) -> None:
        # Apart, so that no hint waits behind a table of bots or a form that tries out rules.
        self._hints: Worker[Advice] = Worker(HINT_QUEUE, HINT_SECONDS)
        self._bots: Worker[str] = Worker(HINT_QUEUE, HINT_SECONDS)
        self._studies: Worker[Any] = Worker(STUDY_QUEUE, STUDY_SECONDS)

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
        return await self._study(study, *game_to_study(request))

    async def course(self, request: StrategyRequest) -> Raw:
        return Raw(await self._study(encoded_course, *game_to_learn(request)))

    async def _study(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            found: T = await self._studies.run(function, *arguments)
        except Busy:
            raise Refusal(Code.BUSY, say("coach-is-busy")) from None
        except JobFailed:
            raise internal() from None
        return found
