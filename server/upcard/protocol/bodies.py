"""What the HTTP routes take and give."""

from typing import Annotated

from msgspec import Meta, Struct

from upcard.protocol.frames import StateFrame
from upcard.protocol.views import EveningResult, FormatName, PlayerView, RuleValue, Score
from upcard.words import Words

TurnSeconds = Annotated[float, Meta(ge=1, le=600)]
Rounds = Annotated[int, Meta(ge=1, le=500)]
StageRounds = Annotated[int, Meta(ge=3, le=20)]
TeamNames = Annotated[list[str], Meta(min_length=2, max_length=8)]


class NameRequest(Struct, frozen=True):
    name: str
    passphrase: str | None = None


class TableRequest(Struct, frozen=True):
    preset: str = "classic"
    private: bool = False
    name: str | None = None
    rules: dict[str, object] | None = None
    turn_seconds: TurnSeconds | None = 30.0
    coach: bool = True
    rounds: Rounds | None = None
    wait_for_host: bool = False
    format: FormatName = "casual"
    stage_rounds: StageRounds = 5
    teams: TeamNames | None = None


class StrategyRequest(Struct, frozen=True):
    preset: str = "classic"
    rules: dict[str, object] | None = None


class Strategy(Struct, frozen=True):
    house_edge_pct: float | None
    chart: dict[str, object] | None


class PlayNowRequest(Struct, frozen=True):
    preset: str = "classic"


class ClaimRequest(Struct, frozen=True):
    code: str


class QrRequest(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class QrCode(Struct, frozen=True):
    image: str


class Transfer(Struct, frozen=True, omit_defaults=True):
    code: str
    seconds: int
    root: str | None = None
    local_only: bool = False
    needs_public_url: bool = False


class RecoveryCode(Struct, frozen=True):
    code: str


class LanguageChoice(Struct, frozen=True):
    tag: str


class CookieCheck(Struct, frozen=True):
    returned: bool


class JoinCode(Struct, frozen=True):
    code: str
    seconds: int


class NewPlayer(Struct, frozen=True):
    id: str
    name: str
    token: str


class Profile(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    scores: dict[str, Score]
    member: bool = False
    has_recovery_code: bool = False


class Session(Struct, frozen=True, omit_defaults=True):
    me: Profile | None
    members_only: bool = False
    notice: str = ""


class PresetView(Struct, frozen=True):
    preset: str
    title: str
    summary: str
    rules: dict[str, RuleValue]
    all_at_once: bool = False
    has_chart: bool = False
    words: Words = None


class Catalogue(Struct, frozen=True):
    presets: list[PresetView]
    # What each rule is called and which values it takes, for a form.
    rules: dict[str, dict[str, object]]


class Listing(Struct, frozen=True):
    """A table, as the lobby shows it."""

    key: str | None
    watch_key: str
    name: str
    preset: str
    title: str
    seated: int
    seats: int
    watchers: int
    min_bet: int | None = None
    max_bet: int | None = None
    bots: int = 0
    private: bool = False
    # False while it is paused, its seats are locked or its evening is over.
    welcoming: bool = True
    paused: bool = False
    locked: bool = False
    # Seats that are kept for people with no connection. `seated` does not count them.
    away: int = 0
    closed: bool = False
    # How many have been finished, with a result.
    evenings: int = 0
    words: Words = None


class TablesPage(Struct, frozen=True):
    tables: list[Listing]
    next: int | None


class RecentTables(Struct, frozen=True):
    tables: list[Listing]


class Leader(Struct, frozen=True):
    id: str
    name: str
    wins: int
    pushes: int
    losses: int


class Leaderboard(Struct, frozen=True):
    players: list[Leader]


class Replay(Struct, frozen=True):
    frames: list[StateFrame]


class SeasonRow(Struct, frozen=True):
    player: PlayerView
    points: int
    evenings: int
    place: int | None = None


class Evenings(Struct, frozen=True):
    evenings: list[EveningResult]
    name: str
    closed: bool
    watch_key: str
    season: list[SeasonRow]
    next: int | None
    words: Words = None
