"""The data on which every case starts: the worst that a visitor could have built up."""

from itertools import cycle

from msgspec.structs import replace

from tests.support.evening import Evening
from tests.support.long_history import give_history
from tests.support.servers.server import Server
from upcard.protocol.history import KEPT_ROUNDS
from upcard.store.records import MOST_VISITS
from upcard.web.limits import SOCKETS_PER_ADDRESS


def fill(folder):
    """Leaves a SQLite store in `folder / "data"`, and gives its tokens and keys."""
    with Server(folder, ["--no-rate-limits"]) as server:
        players = [server.player(f"Visitor {n}") for n in range(SOCKETS_PER_ADDRESS)]
        keys = [player.host(preset="vegas")["key"] for player in players]
        regular = server.player("Regular")
        for _ in range(MOST_VISITS):
            regular.host(private=True)
        old, old_party = (server.stranger().host(private=True) for _ in range(2))
        server.stop()
    give_history(server, old, Evening("Ann Bo Cy Di Ed Flo Gus").play_rounds(KEPT_ROUNDS))
    give_history(server, old_party, _long_party())
    hosts = [
        {"id": p.id, "token": p.token, "key": key} for p, key in zip(players, keys, strict=True)
    ]
    return {
        "hosts": hosts,
        "regular": regular.token,
        "old": old["key"],
        "old_party": old_party["key"],
    }


def _long_party():
    """A few real rounds of thirty, over and over: playing them all would take minutes."""
    party = Evening(" ".join(f"P{n}" for n in range(30)), preset="party").play_rounds(10)
    rounds, shoes = cycle(party.history[::2]), cycle(party.history[1::2])
    party.history = [
        record
        for n in range(1, KEPT_ROUNDS + 1)
        for record in (replace(next(rounds), number=n, shoe=n), replace(next(shoes), number=n))
    ]
    party.table = replace(party.table, round_number=KEPT_ROUNDS + 1)
    return party
