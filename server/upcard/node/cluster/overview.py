"""What every node knows of the whole server: the operator's notice, and how each node is doing."""

import time
from collections.abc import Container, Mapping

from upcard.node import metrics
from upcard.node.room import Room
from upcard.protocol.admin_bodies import NodeStatus


class Overview:
    def __init__(self, rooms: Mapping[str, Room]) -> None:
        self.notice = ""
        self._rooms = rooms
        self._started_at = time.time()
        self._other_nodes: dict[str, NodeStatus] = {}

    def show_notice(self, text: str) -> None:
        if text != self.notice:
            self.notice = text
            for room in self._rooms.values():
                room.show_notice(text)

    def own_status(self, node_id: str, tables: int) -> NodeStatus:
        guests = [guest for room in self._rooms.values() for guest in room.guests]
        people = len({guest.player.id if guest.player else guest for guest in guests})
        refusals = metrics.refusals_by_code()
        return NodeStatus(node_id, self._started_at, tables, len(guests), people, refusals)

    def note_status(self, status: NodeStatus) -> None:
        self._other_nodes[status.id] = status

    def keep_only(self, live_nodes: Container[str]) -> None:
        self._other_nodes = {id: one for id, one in self._other_nodes.items() if id in live_nodes}

    def statuses(self, own: NodeStatus) -> list[NodeStatus]:
        """Oldest node first. Another node's figures are up to two seconds old."""
        nodes = self._other_nodes | {own.id: own}
        return sorted(nodes.values(), key=lambda node: node.started_at)
