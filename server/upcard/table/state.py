"""All that a table is. This is also what is stored, so a new field needs a default."""

from msgspec import Struct

from upcard.cards.shoe import Shoe
from upcard.games.chips import CHIP
from upcard.games.game import Game
from upcard.games.presets import PRESETS
from upcard.games.round import Round, Stage
from upcard.games.rules import Rules
from upcard.protocol.frames import ChatLine
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import PlayerView, Score


class Member(Struct, frozen=True, omit_defaults=True):
    """What the table remembers of a player, seated or not."""

    name: str
    # The player's own name, where the table has had to number it.
    given_name: str | None = None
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
    standing_ahead: bool = False
    timeouts: int = 0
    missed_deals: int = 0
    sitting_out_since: float | None = None
    away_since: float | None = None

    @property
    def sitting_out(self) -> bool:
        return self.sitting_out_since is not None


class Table(Struct, kw_only=True, omit_defaults=True):
    key: str
    watch_key: str
    name: str
    private: bool
    preset: str
    rules: Rules
    turn_seconds: float | None
    named_after: str | None = None
    # Made by "play now": nobody hosts it.
    of_the_house: bool = False
    host_id: str | None = None
    host_away_since: float | None = None
    stand_in_id: str | None = None
    paused: bool = False
    locked: bool = False
    closed: bool = False
    muted: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    # Who waits for a seat, in order, each with the time since when they have had no socket.
    queue: dict[str, float | None] = {}
    chat: tuple[ChatLine, ...] = ()
    lines_said: int = 0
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

    @property
    def acting_host(self) -> str | None:
        return self.stand_in_id or self.host_id

    @property
    def insiders(self) -> tuple[str, ...]:
        """The hosts and the seated players: those who keep their way in when the links change."""
        seated = [seat.player_id for seat in self.seats.values()]
        return tuple(id for id in (self.host_id, *seated) if id and id not in self.removed)

    def check_round(self, number: int) -> None:
        if number != self.round_number:
            raise Refusal(Code.STALE_ROUND, f"This is round {self.round_number}, not {number}.")

    def player(self, player_id: str) -> PlayerView:
        return PlayerView(player_id, self.members[player_id].name)

    def stack_of(self, player_id: str) -> int:
        chips = self.members[player_id].chips
        return self.rules.starting_chips * CHIP if chips is None else chips

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in self.seats.values():
            if seat.player_id == player_id:
                return seat
        return None
