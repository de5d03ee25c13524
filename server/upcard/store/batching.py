import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Batcher(Generic[Item, Answer]):
    """Sends what arrives during one write as the next write, so that many tables share an fsync.

    There is no delay to gather a batch: a lone item is written at once.
    """

    def __init__(self, write: Callable[[Sequence[Item]], Awaitable[Sequence[Answer]]]) -> None:
        self._write = write
        self._items: list[Item] = []
        self._futures: list[asyncio.Future[Answer]] = []
        self._writer: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Answer]:
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        future: asyncio.Future[Answer] = self._writer.get_loop().create_future()
        self._items.append(item)
        self._futures.append(future)
        return future

    async def _drain(self) -> None:
        while self._items:
            items, futures = self._items, self._futures
            self._items, self._futures = [], []
            try:
                answers = await self._write(items)
            except Exception as error:
                for future in futures:
                    if not future.done():
                        future.set_exception(error)
            else:
                for future, answer in zip(futures, answers, strict=True):
                    if not future.done():
                        future.set_result(answer)
