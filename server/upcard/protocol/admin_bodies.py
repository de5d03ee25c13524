"""What the operator's routes take and give. No field can hold a card, chat or a private key."""

from msgspec import Struct

from upcard.protocol.views import PlayerView


class BanRequest(Struct, frozen=True):
    on: bool = True


class RenameRequest(Struct, frozen=True):
    name: str


class Notice(Struct, frozen=True):
    text: str | None


class AdminTable(Struct, frozen=True):
    id: str
    name: str
    private: bool
    seated: int
    watchers: int
    title: str
    # Who hosts now: the owner, or a stand-in who is at the table.
    host: PlayerView | None
    owner: PlayerView | None
    used_at: float
    closed: bool


class AdminTables(Struct, frozen=True):
    tables: list[AdminTable]
    next: int | None


class AdminPlayer(Struct, frozen=True):
    id: str
    name: str
    member: bool
    banned: bool
    # Hands played; helps tell players with one name apart.
    played: int


class AdminPlayers(Struct, frozen=True):
    players: list[AdminPlayer]
    next: int | None


class NodeStatus(Struct, frozen=True):
    id: str
    started_at: float
    tables: int
    sockets: int
    people: int
    # By code, since the node started.
    refusals: dict[str, int]


class StoreStatus(Struct, frozen=True):
    available: bool
    answer_ms: float | None
    risks: list[str]


class ServerStatus(Struct, frozen=True):
    nodes: list[NodeStatus]
    store: StoreStatus
    notice: str
    members_only: bool
