import os
import re

import psutil
import pytest
import redis

from tests.store.test_stored_formats import put_in_place
from tests.support.command import complaint, upcard
from tests.support.servers.ports import free_port
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import ROOT
from tests.support.waiting import until
from upcard.cli.banner import print_banner
from upcard.web.club_secrets import ClubSecrets
from upcard.web.links import addresses


def test_it_prints_the_address_and_how_to_let_others_in(own_server):
    assert f"http://localhost:{own_server.port}" in own_server.log
    assert "--host 0.0.0.0" in own_server.log
    assert own_server.stop() == 0


def test_on_a_network_it_prints_that_address_with_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "network_address", lambda: "192.168.1.20")
    print_banner(addresses.Addresses("0.0.0.0", 8000), "here", ClubSecrets())
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000" in printed
    assert sum("█" in line for line in printed.splitlines()) > 12


def test_a_busy_port(server, tmp_path):
    line = complaint("serve", "--port", server.port, "--data-dir", tmp_path)
    assert f"Port {server.port} is already in use" in line


def test_an_unreachable_redis_without_showing_its_password(tmp_path):
    port = free_port()
    line = complaint("serve", "--port", 0, "--redis", f"redis://:hunter2@127.0.0.1:{port}")
    assert f"Cannot use Redis at redis://127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "file").touch()
    line = complaint("serve", "--port", 0, "--data-dir", tmp_path / "file" / "data")
    assert "Cannot write to the data folder" in line


def test_a_second_server_on_the_same_folder(server):
    assert "Another Upcard server" in complaint("serve", "--port", 0, "--data-dir", server.data_dir)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--port eighty", "--port"),
        ("--prot 80", "--prot"),
        ("--public-url ftp://cards.test", "--public-url"),
        ("--port 0 --redis http://127.0.0.1", "Redis URL"),
    ],
)
def test_a_wrong_option(arguments, cause):
    assert cause in complaint("serve", *arguments.split())


def test_options_come_from_the_environment_too(server, tmp_path):
    variables = {"UPCARD_PORT": str(server.port), "UPCARD_DATA_DIR": str(tmp_path)}
    assert str(server.port) in complaint("serve", env=os.environ | variables)


def test_its_own_redis_is_durable_and_stops_with_it_however_it_ends(start_server):
    server = start_server("--redis")
    ann = server.player("Ann")
    for end in (server.kill, server.stop):
        settings = (server.data_dir / "redis" / "redis.conf").read_text()
        port, password = re.search(r"port (\d+)\nrequirepass (\w+)", settings).groups()
        with redis.Redis.from_url(f"redis://:{password}@127.0.0.1:{port}") as client:
            running = client.config_get("appendonly", "appendfsync", "bind")
        assert running == {"appendonly": "yes", "appendfsync": "always", "bind": "127.0.0.1"}
        assert ann.get("/api/me")["name"] == "Ann"

        children = psutil.Process(server.process.pid).children(recursive=True)
        assert "redis-server" in [child.name() for child in children]
        end()
        until(lambda children=children: not any(map(is_alive, children)), "Redis to stop")
        if end == server.kill:
            server.start()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_stock_redis_is_refused_untouched_with_the_settings_to_change(tmp_path, start_server):
    with RedisServer(tmp_path, "--appendonly", "no", "--appendfsync", "everysec") as redis:
        said = complaint("serve", "--port", 0, "--redis", redis.url)
        assert "set appendonly yes and appendfsync always" in said
        assert (said.endswith("add --accept-data-loss."), redis.client.keys()) == (True, [])
        assert start_server("--accept-data-loss", store=redis).player("Ann")


@pytest.mark.long
def test_redis_6_is_refused_at_the_start_but_can_be_exported(tmp_path):
    with RedisServer(tmp_path, program=ROOT / ".venv/conda/redis-6/bin/redis-server") as redis:
        where = put_in_place(5, None, redis)
        assert "older than version 7.0" in complaint("serve", "--port", 0, *where)
        assert "Exported 3 players and 2 tables" in upcard("export", *where).stderr
