"""The data on which every case starts: the worst that a visitor could have built up."""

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
        old = server.stranger().host(private=True)
        server.stop()
    give_history(server, old, Evening("Ann Bo Cy Di Ed Flo Gus").play_rounds(KEPT_ROUNDS))
    hosts = [
        {"id": p.id, "token": p.token, "key": key} for p, key in zip(players, keys, strict=True)
    ]
    return {"hosts": hosts, "regular": regular.token, "old": old["key"]}
