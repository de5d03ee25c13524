"""What every outage of the store looks like from outside."""

import json

from tests.support.waiting import until

# The command that brings each about, the one that ends it, and what the log then says.
REDIS_REFUSALS = {
    "full": ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "it is full"),
    "replica": ("REPLICAOF 127.0.0.1 0", "REPLICAOF NO ONE", "read only replica"),
    "no channels": ("ACL SETUSER default resetchannels", "ACL SETUSER default &*", "channel"),
    "no publish": ("ACL SETUSER default -publish", "ACL SETUSER default +@all", "PUBLISH"),
    "no counting": ("ACL SETUSER default -hincrby", "ACL SETUSER default +@all", "HINCRBY"),
    "no replicas": (
        "CONFIG SET min-replicas-to-write 1",
        "CONFIG SET min-replicas-to-write 0",
        "Not enough good replicas",
    ),
}


class Hand:
    """A player on turn, whose next card is known."""

    def __init__(self, server):
        self.server = server
        self.player = server.player("Ann")
        self.key = self.player.host(private=True, turn_seconds=None)["key"]
        self.socket = self.player.sit(self.key)
        server.stack("S2 HT S3 H8 S4")
        self._hit = {"turn": self.socket.ready()["turn"]["id"], "id": "the same"}

    def is_held_up(self, cause):
        """The move is refused, the page is told, /readyz fails, and one line says why."""
        assert self.socket.refused("hit", **self._hit) == "unavailable"
        self.socket.wait_for(lambda: self.notices()[-1:] == [False])
        paths = "/healthz", "/", "/readyz"
        assert [self.server.http.get(path).status_code for path in paths] == [200, 200, 503]
        (line,) = logged(self.server, "The store is away")
        assert cause in line

    def goes_on(self):
        """With no restart, and no more notices or lines than one outage needs."""
        self.socket.wait_for(lambda: self.notices()[-1])
        self.hit_until_taken()
        assert self.server.http.get("/readyz").status_code == 200
        assert self.notices() == [False, True]
        assert len(logged(self.server, "The store is")) == 2

    def hit_until_taken(self):
        until(lambda: self.socket.send("hit", **self._hit)["type"] == "ack", seconds=90)
        self.socket.sync()
        assert self.socket.seat["hands"][0]["cards"] == ["S2", "S3", "S4"]

    def survives_a_crash(self):
        self.server.kill()
        self.server.start()
        assert self.player.join(self.key).seat["hands"][0]["cards"] == ["S2", "S3", "S4"]

    def notices(self):
        return [frame["available"] for frame in self.socket.frames if frame["type"] == "status"]


def logged(server, words=""):
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    return [line["message"] for line in lines if words in line["message"]]
