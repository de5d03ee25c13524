import time

import psutil
import pytest

from tests.deploy.nginx import NO_TLS, NO_UPGRADE, OWN_BEARER, Nginx
from tests.support.clients.player import Player
from tests.support.metrics import metric
from tests.support.waiting import until
from upcard import remote


@pytest.fixture
def nodes(start_server, redis_server):
    options = {"store": redis_server, "rate_limits": True}
    return [start_server("--trusted-proxies", "127.0.0.1", **options) for _ in range(2)]


@pytest.fixture
def proxy(nodes, tmp_path):
    with Nginx(tmp_path, nodes) as running:
        yield running


def test_a_hand_is_played_through_a_rolling_restart_and_no_key_is_logged(nodes, proxy):
    welcome = proxy.http.post("/api/me", json={"name": "Ann"})
    assert "Secure" in welcome.headers["set-cookie"]
    ann = Player(proxy, **welcome.json())
    links = ann.host(private=True)
    key = links["key"]
    assert links["url"] == f"{proxy.url}/t/{key}"

    def join():
        return ann.join(key, ssl=proxy.tls, origin=proxy.url)

    sockets = [join()]
    until(lambda: sockets.append(join()) or all(metric(node, "upcard_sockets") for node in nodes))
    for node in nodes:
        node.stack("S2 HT S3 H8 S4 S5")
    sockets[0].do("sit")
    sockets[0].ready()
    for node in nodes:
        node.stop()
        socket = join()
        socket.move("hit")
        node.start()
    assert socket.seat["hands"][0]["cards"] == ["S2", "S3", "S4", "S5"]

    for node in nodes:
        node.kill()
    for path in (f"/t/{key}", f"/api/tables/{key}/history", f"/{key}", f"/?{key}"):
        assert proxy.http.get(path, headers={"Referer": links["url"]}).status_code == 502
    until(lambda: "GET /t/* 502" in proxy.log and "GET / 502" in proxy.log)
    assert "GET /ws/* 101" in proxy.log
    assert key not in proxy.log


def test_metrics_are_not_public_and_a_client_cannot_choose_its_address(proxy):
    for path in ("/metrics", "/%6detrics", "/metrics%0a", "/metrics?x", "//metrics"):
        assert proxy.http.get(f"{proxy.url}{path}").status_code == 404
    answers = [
        proxy.http.post("/api/tables", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status_code
        for n in range(61)
    ]
    assert answers == [200] * 60 + [429]
    plain = proxy.http.get(f"http://127.0.0.1:{proxy.plain_port}/t/key")
    assert plain.headers["location"] == "https://127.0.0.1/t/key"


async def test_a_program_is_known_behind_a_proxy_with_a_bearer_token_of_its_own(server, tmp_path):
    with Nginx(tmp_path, [server], NO_TLS | OWN_BEARER) as proxy:
        link = f"http://127.0.0.1:{proxy.port}/t/{server.player('Ann').host()['key']}"
        bo = await remote.Player.create(link, "Bo")
        async with bo.join(link) as table:
            await table.sit()
            assert [seat.player.name for seat in table.state.table.seats] == ["Bo"]


async def test_a_program_is_told_that_the_proxy_passes_no_sockets(server, tmp_path):
    with Nginx(tmp_path, [server], NO_TLS | NO_UPGRADE) as proxy:
        link = f"http://127.0.0.1:{proxy.port}/t/{server.player('Ann').host()['key']}"
        with pytest.raises(remote.Unreachable, match="must pass on the Upgrade and Connection"):
            async with remote.watch(link):
                pass


@pytest.mark.long
def test_a_connection_is_still_there_when_a_proxy_reuses_it_two_minutes_on(own_server, tmp_path):
    def connections_after_a_request():
        proxy.http.post("/api/tables").raise_for_status()
        held = psutil.Process(own_server.process.pid).net_connections()
        return {one.raddr for one in held if one.raddr and one.laddr.port == own_server.port}

    edits = {"auto;": "1;", "keepalive 16;": "keepalive 16; keepalive_timeout 125s;"}
    with Nginx(tmp_path, [own_server], edits) as proxy:
        first = connections_after_a_request()
        time.sleep(120)
        assert connections_after_a_request() == first != set()
