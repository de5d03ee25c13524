"""All that a table is. This is also what is stored, so a new field needs a default."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from upcard.cards.shoe import Shoe
from upcard.games.chips import CHIP
from upcard.games.game import Game
from upcard.games.presets import PRESETS
from upcard.games.round import Box, Round, Stage
from upcard.games.rules import Rules
from upcard.protocol.frames import ChatLine
from upcard.protocol.history import Contribution, Decision
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import LARGE_ABOVE, PlayerView, Score, TimeOut
from upcard.table.model.door import Door
from upcard.table.model.evening import Evening, SeasonScore
from upcard.table.model.keys import KeyPair, Keyring
from upcard.words import Text, say

# Before Python 3.12, finding an enum's member takes longer than a call.
_OVER = Stage.OVER
_NO_HANDS = Score()


class Participant(Struct, frozen=True, omit_defaults=True, gc=False):
    """What the table remembers of a player, seated or not."""

    name: Text
    # The player's own name, where the table has had to number it.
    given_name: Text | None = None
    score: Score = Score()
    # In tenths of a chip. None is a fresh stack, whatever the rules make that.
    chips: int | None = None
    gain: int = 0
    rebuys: int = 0
    # A bot's way of playing. None for a person.
    style: str | None = None
    receipts: str = ""
    # Such a player is nameless and shut out, but what they won or lost still counts.
    gone: Literal["banned", "forgotten"] | None = None
    team: int | None = None
    # In a knock-out: the stages in which they have contended. None until they enter it.
    stages: tuple[int, ...] | None = None
    # What rounds that they missed have cost them. It is part of `gain`.
    forfeited: int = 0
    # Kept until they are next ready, so that a phone which slept can be told.
    time_out: TimeOut | None = None
    # They lost their seat by being away, and may take one again though the seats are locked.
    seat_lapsed: bool = False
    # Their opened contribution to the next shoe, and their pledge for the one after. They are
    # kept here, so that a `ready` changes one player and not a list of everyone.
    contribution: str | None = None
    later_pledge: str | None = None

    @property
    def has_had_a_hand(self) -> bool:
        return self.score != _NO_HANDS

    @property
    def has_played(self) -> bool:
        """Whether any round of this evening has counted for them."""
        return self.score != _NO_HANDS or self.forfeited > 0

    def lead(self, has_chips: bool) -> int:
        """Only rounds move `gain`, so a grant or a fresh stack is no part of it."""
        return self.gain if has_chips else self.score.wins - self.score.losses


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    player_id: str
    bet: int = 0
    ready: bool = False
    # The cards at this seat are this player's, and not those of someone who sat here before.
    dealt_in: bool = False
    leaving: bool = False
    # The game's default action is taken as soon as the seat is awaited.
    standing_ahead: bool = False
    timeouts: int = 0
    missed_deals: int = 0
    sitting_out_since: float | None = None
    away_since: float | None = None
    # Made once, when the seat's turn comes, if it is legal then.
    move_ahead: str | None = None
    # The host has sent this player to the queue, from the end of the round.
    bound_for_queue: bool = False
    # Where all play at once: the id of this seat's turn, and when it last moved in this round.
    turn_id: int = 0
    moved_at: float | None = None
    # Which of the round's decisions were made for this player, by their places in its log.
    unchosen: tuple[int, ...] = ()

    @property
    def sitting_out(self) -> bool:
        return self.sitting_out_since is not None


class ShoeCommitment(Struct, frozen=True, omit_defaults=True, gc=False):
    """All that decides the order of one shoe. Only the seed's hash is shown, until it retires."""

    number: int
    seed: str
    pledges: tuple[Contribution, ...] = ()
    # Goes up whenever a pledge joins the list or leaves it.
    edition: int = 0
    first_round: int = 0
    dealt_to_people: bool = False
    retired: bool = False
    # It came back from a backup, and its seed may have been revealed since that was made.
    restored: bool = False
    # Once any pledge is opened, no pledge may join the list or leave it.
    is_fixed: bool = False
    # Once it is dealt, if they are not what the rules say.
    decks: int | None = None

    def __repr__(self) -> str:
        return f"<ShoeCommitment {self.number}>"


class RoundLog(Struct, frozen=True, gc=False):
    """Enough to play a round again: where in the shoe it began, the stakes, and the decisions."""

    position: int
    boxes: Mapping[int, Box]
    decisions: tuple[Decision, ...] = ()


class Table(Struct, kw_only=True, omit_defaults=True, gc=False):
    """A `Change` shares every value with the old table but `participants` and `seats`.

    So all other values must be of types that cannot be changed in place: assign a new one.
    """

    key: str
    watch_key: str
    name: Text
    private: bool
    preset: str
    rules: Rules
    turn_seconds: float | None
    # Oldest first.
    replaced_keys: tuple[KeyPair, ...] = ()
    # Who was hosting or seated when the links were last replaced.
    kept_in: tuple[str, ...] = ()
    named_after: str | None = None
    # Made by "play now": nobody hosts it.
    of_the_house: bool = False
    # The owner. While they are away, a stand-in keeps the game going.
    host_id: str | None = None
    host_away_since: float | None = None
    stand_in_id: str | None = None
    # Who gets the table back if their ban is lifted. Until then it stays out of the lobby.
    banned_owner: str | None = None
    paused: bool = False
    locked: bool = False
    closed: bool = False
    closed_by_operator: bool = False
    # None unless the host approves newcomers.
    door: Door | None = None
    coach: bool = True
    watchers_talk: bool = False
    bots_made: int = 0
    muted: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    # Who waits for a seat, in order, each with the time since when they have had no socket.
    queue: Mapping[str, float | None] = {}
    chat: tuple[ChatLine, ...] = ()
    lines_said: int = 0
    lasting_receipts: str = ""
    # Least recently active first: that is who is dropped when there are too many onlookers.
    participants: dict[str, Participant] = field(default_factory=dict, name="members")
    seats: dict[int, Seat] = {}
    shoe: Shoe | None = None
    commitment: ShoeCommitment | None = field(default=None, name="seal")
    next_commitment: ShoeCommitment | None = field(default=None, name="next_seal")
    # When it last came back from a backup, after which numbers of shoes and rounds are reused.
    restored_at: float | None = None
    log: RoundLog | None = None
    # The round in play, or else the last one, whose cards stay on the felt.
    round: Round | None = None
    round_number: int = 1
    # The last that was given, to any seat.
    turn_id: int = 0
    # Of the open decision or the round's one clock, and between rounds of the countdown.
    deadline: float | None = None
    # A large table's deadline is final: a deal was called, or a round has run past its clock.
    overtime: bool = False
    evening: Evening = field(default_factory=Evening)
    planned_rounds: int | None = None
    wait_for_host: bool = False
    stage_rounds: int = 5
    teams: tuple[str, ...] = ()
    # Most points first.
    season: Mapping[str, SeasonScore] = {}

    @property
    def game(self) -> Game:
        return PRESETS[self.preset].game

    @property
    def title(self) -> Text:
        preset = PRESETS[self.preset]
        return (
            preset.title
            if self.rules == preset.rules
            else say("game-with-house-rules", game=preset.title)
        )

    @property
    def round_in_play(self) -> Round | None:
        return None if self.round is None or self.round.stage is _OVER else self.round

    @property
    def is_large(self) -> bool:
        return len(self.seats) > LARGE_ABOVE

    @property
    def has_dealt(self) -> bool:
        return self.round_number > 1 or self.round is not None

    @property
    def acting_host(self) -> str | None:
        return self.stand_in_id or self.host_id

    @property
    def muted_now(self) -> tuple[str, ...]:
        """Whoever hosts is never muted."""
        return tuple(id for id in self.muted if id not in (self.host_id, self.stand_in_id))

    @property
    def host_and_seated(self) -> tuple[str, ...]:
        ids = dict.fromkeys((self.host_id, *(seat.player_id for seat in self.people())))
        return tuple(id for id in ids if id and not self.shuts_out(id))

    @property
    def keyring(self) -> Keyring:
        insiders = tuple(dict.fromkeys(self.kept_in + self.host_and_seated))
        return Keyring(KeyPair(self.key, self.watch_key), self.replaced_keys, insiders)

    @property
    def has_live_shoe(self) -> bool:
        return self.commitment is not None and not self.commitment.retired

    @property
    def bots_seated(self) -> int:
        return sum(map(self.is_bot, self.seats.values())) if self.bots_made else 0

    def shuts_out(self, player_id: str) -> bool:
        participant = self.participants.get(player_id)
        return player_id in self.removed or (
            participant is not None and participant.gone is not None
        )

    def disqualifies(self, player_id: str) -> bool:
        """Not someone who asked to be forgotten, so that nobody else's place changes."""
        participant = self.participants.get(player_id)
        return not participant or participant.gone == "banned" or player_id in self.removed

    def is_bot(self, seat: Seat) -> bool:
        return self.participants[seat.player_id].style is not None

    def people(self) -> list[Seat]:
        """The seats that are not bots'."""
        seats = self.seats.values()
        return [seat for seat in seats if not self.is_bot(seat)] if self.bots_made else list(seats)

    def check_round(self, number: int) -> None:
        if number != self.round_number:
            raise Refusal(
                Code.STALE_ROUND,
                say("wrong-round", round=str(self.round_number), given=str(number)),
            )

    def player(self, player_id: str) -> PlayerView:
        return PlayerView.of(player_id, self.participants[player_id].name)

    def stack_of(self, player_id: str) -> int:
        chips = self.participants[player_id].chips
        return self.rules.starting_chips * CHIP if chips is None else chips

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in self.seats.values():
            if seat.player_id == player_id:
                return seat
        return None
