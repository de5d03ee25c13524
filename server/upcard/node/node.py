"""The tables that are in use in this process."""

import asyncio
from random import Random

from upcard.node.actor import Actor
from upcard.node.messages import Attendance, Bulletin, Order
from upcard.node.room import Guest, Room
from upcard.protocol.refusals import Refusal
from upcard.protocol.views import PlayerView
from upcard.store.interface import Store


class Node:
    def __init__(self, store: Store, rng: Random) -> None:
        self._store = store
        self._rng = rng
        self._rooms: dict[str, Room] = {}
        self._actors: dict[str, Actor] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def enter(self, table_id: str, guest: Guest) -> None:
        if table_id not in self._rooms:
            self._rooms[table_id] = Room()
            self._actor(table_id).retell()
        self._rooms[table_id].admit(guest)
        self._report(table_id)

    def leave(self, table_id: str, guest: Guest) -> None:
        room = self._rooms[table_id]
        room.guests.remove(guest)
        if not room.guests:
            del self._rooms[table_id]
        if table_id in self._actors:
            self._report(table_id)

    async def submit(self, table_id: str, order: Order) -> None:
        """Return once the order is stored and told, or raise its refusal."""
        answer: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self._actor(table_id).submit(
            order, lambda refusal: None if answer.done() else answer.set_result(refusal)
        )
        if refusal := await answer:
            raise refusal

    def rename(self, player: PlayerView) -> None:
        for table_id, room in self._rooms.items():
            for guest in room.guests:
                if guest.player and guest.player.id == player.id:
                    guest.player = player
                    room.introduce(guest)
                    self._report(table_id)

    def tell(self, table_id: str, bulletin: Bulletin) -> None:
        if room := self._rooms.get(table_id):
            room.tell(bulletin)

    def dismiss(self, table_id: str, why: Refusal) -> None:
        if room := self._rooms.get(table_id):
            for guest in room.guests:
                guest.dismiss(why)

    async def stop(self) -> None:
        """Everything that was told is stored, so there is nothing to save."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _report(self, table_id: str) -> None:
        room = self._rooms.get(table_id)
        self._actor(table_id).attend(room.attendance() if room else Attendance())

    def _actor(self, table_id: str) -> Actor:
        if table_id not in self._actors:
            self._actors[table_id] = Actor(table_id, self._store, self, self._rng)
            task = asyncio.create_task(self._run(table_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.remove)
        return self._actors[table_id]

    async def _run(self, table_id: str) -> None:
        try:
            await self._actors[table_id].run()
        finally:
            del self._actors[table_id]
