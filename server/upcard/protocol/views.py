"""The public view of a table. No field here can hold the shoe or a face-down card."""

from typing import Literal

from msgspec import Struct

from upcard.words import Text, Words, words_of

Phase = Literal["waiting", "insurance", "playing"]
RuleValue = bool | int | float | str
AwardKind = Literal["biggest_win", "best_comeback", "most_blackjacks", "longest_streak"]


class PlayerView(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    name: str
    words: Words = None

    @staticmethod
    def of(id: str, name: Text) -> "PlayerView":
        if isinstance(name, str):
            return PlayerView(id, name)
        return PlayerView(id, str(name), {"name": name})

    def __hash__(self) -> int:
        return hash((self.id, self.name))


class Score(Struct, frozen=True, gc=False):
    """Hands won, pushed and lost."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.pushes + other.pushes, self.losses + other.losses)


class HandView(Struct, frozen=True, omit_defaults=True, gc=False):
    cards: list[str]
    total: int | None
    soft: bool
    bet: float | None
    outcome: str | None
    name: str | None = None
    words: Words = None


class DealerView(Struct, frozen=True, omit_defaults=True, gc=False):
    cards: list[str | None]
    total: int | None
    soft: bool
    name: str | None = None
    words: Words = None


class SeatTurn(Struct, frozen=True, gc=False):
    id: int
    hand: int
    actions: tuple[str, ...]
    deadline: float | None


class MovesAhead(Struct, frozen=True, gc=False):
    """What a seat whose turn is still to come may choose now, and what it has chosen."""

    actions: tuple[str, ...]
    chosen: str | None


class SeatView(Struct, frozen=True, gc=False):
    seat: int
    player: PlayerView
    bot: str | None
    ready: bool
    sitting_out: bool
    leaving: bool
    actions: tuple[str, ...]
    extras: tuple[str, ...]
    chips: float | None
    next_bet: float | None
    insurance: float | None
    net: float | None
    hands: list[HandView]
    score: Score
    gain: float | None
    rebuys: int
    turn: SeatTurn | None = None
    ahead: MovesAhead | None = None
    place: int | None = None
    # Rounds won in a row.
    streak: int = 0


class Standing(Struct, frozen=True, gc=False):
    """The evening of a player who has left their seat."""

    player: PlayerView
    score: Score
    chips: float | None
    gain: float | None
    rebuys: int
    place: int | None = None


class TurnView(Struct, frozen=True, gc=False):
    id: int
    seat: int
    hand: int
    actions: tuple[str, ...]
    deadline: float | None


class EveningView(Struct, frozen=True, gc=False):
    number: int
    rounds: int | None
    played: int
    over: bool
    format: str = "casual"


class Placing(Struct, frozen=True, gc=False):
    place: int
    player: PlayerView
    gain: float | None
    score: Score


class Award(Struct, frozen=True, gc=False):
    kind: AwardKind
    players: list[PlayerView]
    amount: float


class EveningResult(Struct, frozen=True, gc=False):
    number: int
    ended_at: float
    rounds: int
    title: str
    standings: list[Placing]
    awards: list[Award]
    # By player: rounds played, and the gain by then, or without chips the wins less the losses.
    chart: dict[str, list[tuple[int, float]]]
    words: Words = None


class TableView(Struct, frozen=True, gc=False):
    name: str
    private: bool
    phase: Phase
    round: int
    preset: str
    rules: dict[str, RuleValue]
    turn_seconds: float | None
    deadline: float | None
    turn: TurnView | None
    dealer: DealerView | None
    seats: list[SeatView]
    void: bool
    paused: bool
    locked: bool
    coach: bool
    host: str | None
    queue: list[PlayerView]
    muted: tuple[str, ...]
    former: list[Standing]
    seat_count: int = 7
    all_at_once: bool = False
    evening: EveningView = EveningView(1, None, 0, over=False)
    # How long the host wants evenings to be. A called last round does not change it.
    planned_rounds: int | None = None
    result: EveningResult | None = None
    watchers_talk: bool = False
    needs_approval: bool = False
    knocking: list[PlayerView] = []
    # While they are away, `host` is a stand-in.
    owner: str | None = None
    removed: list[PlayerView] = []
    words: Words = None


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened, for animation and announcements. The view alone is the truth."""

    type: str
    seat: int | None = None
    hand: int | None = None
    card: str | None = None
    total: int | None = None
    soft: bool = False
    action: str | None = None
    outcome: str | None = None
    name: str | None = None
    amount: int | None = None
    words: Words = None

    @staticmethod
    def about(
        name: Text,
        type: str,
        seat: int | None = None,
        action: str | None = None,
        amount: int | None = None,
    ) -> "Event":
        return Event(
            type, seat, action=action, name=str(name), amount=amount, words=words_of(name=name)
        )
