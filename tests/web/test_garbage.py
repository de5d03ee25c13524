"""A busy node freezes what is alive, and so must not leave cycles behind."""

from tests.support.altered import altered
from tests.support.deaf import deaf_socket, frame
from tests.support.metrics import metric
from tests.support.server import Server
from tests.support.waiting import until
from upcard.web.garbage import is_time_to_thaw

# Nothing is collected, but for a look at what would have been.
WATCHED = """
import gc, prometheus_client
gc.disable()
upcard.web.server.collect_garbage = lambda _: upcard.web.server.asyncio.sleep(0)
def ours_in_cycles():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    ours = [one for one in gc.garbage if str(type(one).__module__).startswith("upcard.")]
    print("In cycles:", ours, flush=True)
    return len(ours)
prometheus_client.Gauge("in_cycles", "Objects of ours").set_function(ours_in_cycles)
"""
HURRIED = {"AWAY_SECONDS": 0.1, "HOST_AWAY_SECONDS": 0.1}


def test_sockets_and_tables_go_without_the_collector(tmp_path):
    with Server(tmp_path, clocks=HURRIED, program=altered(WATCHED)) as server:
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
        socket.close()
        until(lambda: metric(server, "upcard_sockets") == metric(server, "upcard_tables") == 0)
        assert metric(server, "in_cycles") == 0, server.log


def test_a_busy_node_thaws_only_when_its_sockets_do_not_explain_its_memory():
    assert is_time_to_thaw(sockets=100, blocks=300_000, blocks_after_thaw=300_000)
    assert not is_time_to_thaw(sockets=10_000, blocks=1_100_000, blocks_after_thaw=300_000)
    assert is_time_to_thaw(sockets=1_000, blocks=1_100_000, blocks_after_thaw=300_000)
