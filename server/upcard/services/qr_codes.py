"""QR codes. A link takes some 10 ms to draw, and the longest text twenty times that."""

from functools import lru_cache

import segno

from upcard.node.coach.worker import Busy, JobFailed, Worker
from upcard.protocol.refusals import Code, Refusal, internal
from upcard.words import say

LONG_TEXTS_WAITING = 16
LONG_TEXT_SECONDS = 8.0
# Longer texts are drawn in a worker process. Any usual link is shorter, and is drawn here.
_SHORT_BYTES = 160


class QrCodes:
    def __init__(self) -> None:
        self._worker: Worker[str] = Worker(LONG_TEXTS_WAITING, LONG_TEXT_SECONDS)

    async def draw(self, text: str) -> str:
        """As a `data:` URL."""
        if len(text.encode()) <= _SHORT_BYTES:
            return _draw_once(text)
        try:
            return await self._worker.run(_draw, text)
        except Busy:
            raise Refusal(Code.BUSY, say("qr-busy")) from None
        except JobFailed:
            raise internal() from None


def _draw(text: str) -> str:
    return segno.make_qr(text, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)


# Cached, because everyone at a table asks for the same link.
_draw_once = lru_cache(maxsize=64)(_draw)
