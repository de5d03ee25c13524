"""Reaching Redis, and what is said when it cannot be reached or trusted."""

import asyncio

import pytest

from tests.store.writing import ANN, WIN, claim, create, write
from tests.support.servers.certificate import make_certificate
from tests.support.servers.ports import free_port
from tests.support.servers.redis_server import RedisServer, Sentinel
from tests.support.waiting import until
from upcard.store.records import StoreError, StoreUnavailable
from upcard.store.redis import RedisStore


async def works(url):
    store = await RedisStore.open(url, 30)
    try:
        await create(store)
        return (await claim(store)).state == b"new"
    finally:
        await store.close()


async def objection(url):
    with pytest.raises(StoreError) as raised:
        await RedisStore.open(url, 30)
    return str(raised.value)


async def test_a_password_is_used_and_never_shown(tmp_path):
    with RedisServer(tmp_path, "--requirepass", "p@ss/word") as redis:
        assert await works(f"redis://:p%40ss%2Fword@127.0.0.1:{redis.port}/2")
        for url in (redis.url.replace("//", "//:hunter2@"), f"{redis.url}?password=hunter2"):
            assert "password" in (said := await objection(url))
            assert "hunter2" not in said


async def test_a_user_needs_only_the_documented_rights(redis_server):
    rights = "on >secret ~upcard:* &upcard:* +@all -@dangerous"
    redis_server.client.execute_command("ACL", "SETUSER", "cards", *rights.split())
    url = redis_server.url.replace("//", "//cards:secret@")
    assert "does not show its settings" in await objection(url)
    store = await RedisStore.open(url, 30, accept_data_loss=True)
    redis_server.client.execute_command("ACL", "SETUSER", "cards", "+config|get", "+info")
    assert await store.risks() == []
    assert await works(url)
    await store.close()


async def test_tls_checks_the_certificate(tmp_path):
    (certificate, key), port = make_certificate(tmp_path), free_port()
    tls = "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"
    with RedisServer(tmp_path, "--tls-port", port, *tls):
        assert await works(f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}")
        assert "certificate verify failed" in await objection(f"rediss://127.0.0.1:{port}")


async def test_sentinels_have_their_own_password_and_one_may_be_down(tmp_path):
    settings = "requirepass watch", "sentinel auth-pass cards data"
    with (
        RedisServer(tmp_path / "master", "--requirepass", "data") as master,
        Sentinel(tmp_path / "sentinel", master, *settings) as sentinel,
    ):
        url = f"redis+sentinel://:data@127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
        assert await works(f"{url}/cards/1?sentinel_password=watch")
        assert "No master found" in (said := await objection(f"{url}/dice?sentinel_password=watch"))
        assert "data" not in said
        assert "watch" not in said


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:1",
        "http://127.0.0.1:1",
        "redis://127.0.0.1:port",
        "redis://127.0.0.1:1?colour=red",
        "redis://127.0.0.1:1/staging",
        "redis+sentinel://127.0.0.1:1",
        "redis+sentinel://127.0.0.1:port/cards",
    ],
)
async def test_a_url_that_is_not_one_is_refused_with_an_example(url):
    assert "expected something like redis://" in await objection(url)


async def test_options_meant_for_another_program_change_nothing(redis_server):
    for number, option in enumerate(
        [
            "decode_responses=True",
            "decode_responses=False",
            "encoding=utf-16",
            "socket_timeout=0",
            "socket_connect_timeout=0",
            "socket_read_size=0",
            "health_check_interval=1",
            "retry_on_timeout=yes&retry=3&retry_on_error=TimeoutError",
            "max_connections=1",
            "legacy_responses=False",
            "protocol=2&client_name=cards&socket_keepalive=yes",
        ]
    ):
        assert await works(f"{redis_server.url}/{number}?{option}"), option


async def test_a_nearly_full_redis_admits_no_node(opener):
    """One that it admitted would be refused again within a few moves."""
    store = await opener("redis-server")()
    await create(store)
    redis = store._script.redis
    await redis.config_set("maxmemory", (await redis.info("memory"))["used_memory"] + 500_000)
    await create(store, "fits")
    with pytest.raises(StoreUnavailable, match="it is full"):
        await claim(store)


async def test_a_key_that_another_program_overwrote_is_logged_once(opener, caplog):
    store = await opener("redis-server")()
    await store._script.redis.set("upcard:table:t", "no hash")
    for _ in range(3):
        with pytest.raises(StoreUnavailable):
            await store.tables.peek("t")
    assert ["overwritten a key" in message for message in caplog.messages] == [True]


async def test_an_error_in_our_script_is_logged(opener, caplog):
    store = await opener("redis-server")()
    await store.players.create(ANN, "hash", 1)
    await store._script.redis.hset("upcard:player:ann", "own:classic:wins", "many")
    await create(store)
    with pytest.raises(StoreUnavailable):
        await write(store, results=(WIN,))
    assert ["Our script failed" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ("", None),
        ("--maxmemory 100mb --maxmemory-policy volatile-lru", None),
        ("--maxmemory-policy allkeys-lru", None),
        ("--appendonly no", "set appendonly yes."),
        ("--appendfsync everysec", "set appendfsync always."),
        ("--no-appendfsync-on-rewrite yes", "no-appendfsync-on-rewrite"),
        ("--maxmemory 100mb --maxmemory-policy allkeys-lru", "allkeys-lru"),
    ],
)
async def test_settings_that_could_lose_data_are_named(opener, settings, warning):
    risks = await (await opener("redis-server", *settings.split())()).risks()
    assert [warning in risk for risk in risks] == ([True] if warning else [])


async def test_a_replica_is_a_risk_and_is_not_written_to(redis_server, tmp_path):
    with RedisServer(
        tmp_path / "replica", "--replicaof", "127.0.0.1", redis_server.port
    ) as replica:
        until(lambda: redis_server.client.info("replication")["connected_slaves"])
        assert "has a replica" in await objection(redis_server.url)
        assert "read only" in await objection(replica.url)


async def test_a_crowd_waits_out_a_silent_redis_together(redis_server):
    store = await RedisStore.open(redis_server.url, wait_seconds=1)
    redis_server.freeze()
    # One batch after another, they would take a minute.
    async with asyncio.timeout(30):
        calls = [store.tables.find("key") for _ in range(1000)]
        answers = await asyncio.gather(*calls, return_exceptions=True)
    assert {type(answer) for answer in answers} == {StoreUnavailable}
    await store.close()


async def test_a_cancellation_is_not_lost_at_any_step_of_a_call(opener):
    """A task that missed one would keep its node from leaving, or from joining again."""
    store = await opener("redis-server")()
    for steps in range(30):
        await store.ping()
        call = asyncio.create_task(store.ping())
        for _ in range(steps):
            await asyncio.sleep(0)
        if call.cancel():
            with pytest.raises(asyncio.CancelledError):
                await call


async def test_a_late_answer_does_not_go_to_the_next_call(redis_server):
    store = await RedisStore.open(redis_server.url, wait_seconds=1)
    await create(store)
    redis_server.freeze()
    with pytest.raises(StoreUnavailable, match="no answer"):
        await store.tables.peek("t")
    redis_server.thaw()
    assert await store.tables.find("no such key") is None
    await store.close()


async def test_a_restart_between_two_calls_goes_unnoticed(redis_server):
    store = await RedisStore.open(redis_server.url, 30)
    await create(store)
    redis_server.kill()
    redis_server.start()
    assert await store.tables.peek("t") == b"new"
    await store.close()
