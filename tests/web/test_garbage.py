"""A busy node freezes what is alive, and so must not leave cycles behind."""

from tests.support.clients.deaf import deaf_socket, frame
from tests.support.metrics import metric
from tests.support.servers.altered import altered
from tests.support.servers.server import Server
from tests.support.waiting import until
from upcard.web.garbage import is_time_to_thaw

# Nothing is collected, but for a look at what would have been.
WATCHED = """
import collections, gc, prometheus_client
gc.disable()
upcard.web.server.collect_garbage = lambda _: upcard.web.server.asyncio.sleep(0)
def in_cycles():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    print("In cycles:", collections.Counter(type(one).__name__ for one in gc.garbage), flush=True)
    return len(gc.garbage)
prometheus_client.Gauge("in_cycles", "Objects so far").set_function(in_cycles)
"""
HURRIED = {"AWAY_SECONDS": 0.1, "HOST_AWAY_SECONDS": 0.1}


def come_and_go(server):
    ann = server.player("Ann")
    key = ann.host(preset="showdown")["key"]
    socket = ann.sit(key)
    socket.ready()
    socket.do("add_bot")
    assert socket.refused("hit", turn=1) == "stale_turn"
    assert ann.connect("no-such-key").ending() == ("no_table", 4404)
    for last_words in (b"", frame("TEXT", b"{", fin=False), b"\xff" * 9, frame("CLOSE")):
        with deaf_socket(server, key) as raw:
            raw.sendall(last_words)
    for path, status in (("/", 200), (f"/api/tables/{key}/history", 200), ("/nowhere", 404)):
        assert server.http.get(path, headers={"Connection": "close"}).status_code == status
    socket.close()
    until(lambda: metric(server, "upcard_sockets") == metric(server, "upcard_tables") == 0)


def test_requests_sockets_and_tables_go_without_the_collector(tmp_path):
    with Server(tmp_path, clocks=HURRIED, program=altered(WATCHED)) as server:
        # What is done only once, such as an import, may leave cycles.
        come_and_go(server)
        at_first = metric(server, "in_cycles")
        come_and_go(server)
        assert metric(server, "in_cycles") == at_first, server.log


def test_a_node_in_use_thaws_only_when_its_sockets_do_not_explain_its_memory():
    assert is_time_to_thaw(sockets=0, blocks=300_000, blocks_after_thaw=300_000)
    assert not is_time_to_thaw(sockets=7, blocks=310_000, blocks_after_thaw=300_000)
    assert not is_time_to_thaw(sockets=10_000, blocks=1_100_000, blocks_after_thaw=300_000)
    assert is_time_to_thaw(sockets=1_000, blocks=1_100_000, blocks_after_thaw=300_000)
