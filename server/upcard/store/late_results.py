"""Keeps a backup's win counts in step with its tables, while a server plays on.

A store notes each commit's results in a short journal. An export reads what is new there together
with each item, and takes out of the players' counts the rounds that its tables do not have.
"""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec.structs import astuple, replace

from upcard.store.backup import SavedPlayer
from upcard.store.records import ALL_GAMES, Result, StoreError, Tally

JOURNAL_LENGTH = 2000

_decode = msgspec.json.Decoder(tuple[str, list[Result]]).decode


class LateResults:
    def __init__(self, position: int) -> None:
        # How many entries the journal had ever been given when it was last read.
        self.position = position
        self._by_table: dict[str, list[Result]] = defaultdict(list)
        self._by_player: dict[str, list[Result]] = defaultdict(list)

    def follow(self, position: int, entries: Sequence[bytes]) -> None:
        if position != self.position + len(entries):
            raise StoreError(
                "The export fell too far behind the play for its counts to be right. "
                "Try again, straight into a file."
            )
        self.position = position
        for table_id, results in map(_decode, entries):
            self._by_table[table_id] += results

    def note_table(self, table_id: str) -> None:
        """It has just been read, with all its rounds so far."""
        self._by_table.pop(table_id, None)

    def taken_out_of(self, player: SavedPlayer) -> SavedPlayer:
        while self._by_table:
            for result in self._by_table.popitem()[1]:
                self._by_player[result.player_id].append(result)
        own, ranked = dict(player.scores), dict(player.ranked_scores)
        for result in self._by_player.pop(player.id, ()):
            _subtract(own, result.board, result.tally)
            for board in (result.board, ALL_GAMES) if result.ranked else ():
                _subtract(ranked, board, result.tally)
        return replace(player, scores=own, ranked_scores=ranked)


def _subtract(scores: dict[str, Tally], board: str, late: Tally) -> None:
    pairs = zip(astuple(scores.pop(board, late)), astuple(late), strict=True)
    if any(left := [count - too_many for count, too_many in pairs]):
        scores[board] = Tally(*left)
