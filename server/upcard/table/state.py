"""All that a table is. This is also what is stored, so a new field needs a default."""

from msgspec import Struct

from upcard.cards.shoe import Shoe
from upcard.games.chips import CHIP
from upcard.games.game import Game
from upcard.games.presets import PRESETS
from upcard.games.round import Round, Stage
from upcard.games.rules import Rules
from upcard.protocol.views import Score


class Member(Struct, frozen=True, omit_defaults=True):
    """What the table remembers of a player, seated or not."""

    name: str
    score: Score = Score()
    # In tenths of a chip. None is a fresh stack, whatever the rules make that.
    chips: int | None = None
    gain: int = 0
    rebuys: int = 0
    # The ids of the last commands, so that a resend is not applied again.
    receipts: tuple[str, ...] = ()


class Seat(Struct, frozen=True, omit_defaults=True):
    number: int
    player_id: str
    bet: int = 0
    ready: bool = False
    # The cards at this seat are this player's, and not those of someone who sat here before.
    dealt_in: bool = False
    leaving: bool = False
    timeouts: int = 0
    missed_deals: int = 0
    sitting_out_since: float | None = None
    away_since: float | None = None

    @property
    def sitting_out(self) -> bool:
        return self.sitting_out_since is not None


class Table(Struct, kw_only=True):
    key: str
    watch_key: str
    name: str
    private: bool
    preset: str
    rules: Rules
    turn_seconds: float | None
    host_id: str | None = None
    # Last active last.
    members: dict[str, Member] = {}
    seats: dict[int, Seat] = {}
    shoe: Shoe | None = None
    # The round in play, or else the last one, whose cards stay on the felt.
    round: Round | None = None
    round_number: int = 1
    turn_id: int = 0
    # Of the open decision, or between rounds of the countdown.
    deadline: float | None = None

    @property
    def game(self) -> Game:
        return PRESETS[self.preset].game

    @property
    def round_in_play(self) -> Round | None:
        return None if self.round is None or self.round.stage is Stage.OVER else self.round

    def stack_of(self, player_id: str) -> int:
        chips = self.members[player_id].chips
        return self.rules.starting_chips * CHIP if chips is None else chips

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in self.seats.values():
            if seat.player_id == player_id:
                return seat
        return None
