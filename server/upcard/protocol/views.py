"""The public view of a table. No field here can hold the shoe or a face-down card."""

from typing import Literal

from msgspec import Struct

from upcard.words import Text, Words, words_of

# With more seated than this, a table is large: it waits less, and says less.
LARGE_ABOVE = 30

Phase = Literal["waiting", "insurance", "playing"]
RuleValue = bool | int | float | str
FormatName = Literal["casual", "knockout"]
CutResult = Literal["through", "out", "back"]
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


class Race(Struct, frozen=True, gc=False):
    """Where someone stands against the line: among the contenders, or else among the others."""

    rank: int
    through: bool
    # Ahead of the best who would not go through or, if negative, behind the last who would.
    margin: float | None
    # With what is on the felt.
    stack: float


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
    team: int | None = None
    contending: bool | None = None
    race: Race | None = None
    cut: CutResult | None = None


class Standing(Struct, frozen=True, gc=False):
    """The evening of a player who has left their seat."""

    player: PlayerView
    score: Score
    chips: float | None
    gain: float | None
    rebuys: int
    place: int | None = None
    team: int | None = None
    contending: bool | None = None
    race: Race | None = None
    cut: CutResult | None = None


class TurnView(Struct, frozen=True, gc=False):
    id: int
    seat: int
    hand: int
    actions: tuple[str, ...]
    deadline: float | None


class StageView(Struct, frozen=True, gc=False):
    number: int
    of: int
    round: int
    rounds: int
    through: int
    smallest_bet: int


class TeamView(Struct, frozen=True, gc=False):
    team: int
    place: int | None
    name: str
    members: int
    mean_place: float | None


class TimeOut(Struct, frozen=True, gc=False):
    """A move that the clock made for a player and, once the round is over, how that ended."""

    round: int
    action: str
    score: Score | None = None
    net: float | None = None


class Personal(Struct, frozen=True, gc=False):
    """What a table tells one player alone, in `you`."""

    bet: float | None = None
    time_out: TimeOut | None = None
    seat_lapsed: bool = False


class EveningView(Struct, frozen=True, gc=False):
    number: int
    rounds: int | None
    played: int
    over: bool
    format: str = "casual"
    started: bool = True
    stage: StageView | None = None


class Placing(Struct, frozen=True, gc=False):
    place: int
    player: PlayerView
    gain: float | None
    score: Score
    team: int | None = None
    # In a knock-out: the last stage in which they contended, and a finalist's closing stack.
    stage: int | None = None
    chips: float | None = None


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
    format: str = "casual"
    teams: list[TeamView] = []
    words: Words = None


class Crowd(Struct, frozen=True, gc=False):
    """What a cut of a large table's view has in place of the other seats."""

    near: list[Standing]
    dealt_in: list[int]
    host: PlayerView | None


class Tally(Struct, frozen=True, gc=False):
    seated: int
    placed: int
    ready: int
    awaited: int
    bust: int
    blackjacks: int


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
    wait_for_host: bool = False
    stage_rounds: int = 5
    teams: list[TeamView] = []
    crowd: Crowd | None = None
    tally: Tally | None = None
    words: Words = None


class ClosingStack(Struct, frozen=True, gc=False):
    player: PlayerView
    chips: float
    cut: CutResult | None


class OutlookCase(Struct, frozen=True, gc=False):
    """Who wins, or goes through, if the dealer ends in one of these ways."""

    dealer: tuple[str, ...]
    players: list[PlayerView]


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
    closing: list[ClosingStack] | None = None
    cases: list[OutlookCase] | None = None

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
