"""What can be checked of deploy/ with no Docker engine and no running systemd."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.test_stored_formats import put_in_place
from tests.support.command import upcard
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import ROOT

DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()


def run(*command, **variables):
    environment = os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def installed_in(folder, name):
    """The unit, with our own program and this folder in the place of the system's."""
    unit = (DEPLOY / name).read_text().replace("/var/lib", str(folder))
    return unit.replace("/opt/upcard/bin", str(Path(sys.executable).parent))


def test_systemd_accepts_the_units(tmp_path):
    units = [tmp_path / path.name for path in DEPLOY.glob("upcard*")]
    for unit in units:
        unit.write_text(installed_in(tmp_path, unit.name))
    result = run("systemd-analyze", "verify", *units)
    assert (len(units), result.returncode, "upcard" in result.stderr) == (4, 0, False), (
        result.stderr
    )


def test_the_command_of_the_restore_unit_brings_back_a_nightly_backup(tmp_path):
    def start(name, instance=""):
        unit = installed_in(tmp_path, name).replace("%i", instance)
        variables = dict(pair.split("=") for pair in re.search("Environment=(.*)", unit)[1].split())
        result = run("sh", "-c", re.search("ExecStart=(.*)", unit)[1], **variables)
        assert result.returncode == 0, result.stderr
        return result.stdout

    put_in_place(2, tmp_path / "upcard")
    start("upcard-backup.service")
    (backup,) = (tmp_path / "upcard-backups").iterdir()
    (tmp_path / "upcard" / "upcard.sqlite3").write_text("ruined " * 100)
    said = start("upcard-restore@.service", backup.stem)
    assert said.startswith(f"Imported 2 players and 2 tables into SQLite, in {tmp_path}/upcard.")


def test_every_variable_that_deploy_sets_is_an_option():
    named = {
        name
        for file in ("Dockerfile", "compose.yaml", *DEPLOY.glob("*.service"))
        for name in re.findall(r"UPCARD_[A-Z_]+", (DEPLOY / file).read_text())
    }
    usage = upcard("serve", "--help", env=os.environ | {"COLUMNS": "300"}).stdout
    assert set() < named <= set(re.findall(r"UPCARD_[A-Z_]+", usage))


def test_the_image_copies_what_is_there_and_is_not_root():
    copies = re.findall(r"^COPY ([^-].*) \S+$", DOCKERFILE, re.MULTILINE)
    sources = " ".join(copies).split()
    let_in = re.findall(r"!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text())
    assert sorted(sources) == sorted(let_in)
    assert all((ROOT / source).exists() for source in sources)
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == ["10001"]


def test_the_images_health_check_follows_the_store(start_server):
    server = start_server(store="redis")
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1])
    variables = {"UPCARD_PORT": str(server.port), "no_proxy": "*"}
    assert run(sys.executable, *arguments, **variables).returncode == 0
    server.redis.kill()
    assert run(sys.executable, *arguments, **variables).returncode == 1


@pytest.mark.long
def test_compose_accepts_its_file_and_a_node_accepts_that_redis(start_server, tmp_path):
    config = "docker-compose", "-f", DEPLOY / "compose.yaml", "--env-file", os.devnull, "config"
    url = {"UPCARD_PUBLIC_URL": "https://cards.example.com"}
    assert "REDIS_PASSWORD" in run(*config, **url).stderr
    result = run(*config, "--format", "json", REDIS_PASSWORD="secret", **url)
    services = json.loads(result.stdout)["services"]

    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    proxy_address = services["proxy"]["networks"]["front"]["ipv4_address"]
    for name in ("node-1", "node-2"):
        assert services[name]["environment"]["UPCARD_TRUSTED_PROXIES"] == proxy_address

    unsafe_defaults = "--appendonly", "no", "--appendfsync", "no"
    with RedisServer(tmp_path, *unsafe_defaults, *services["redis"]["command"][1:]) as redis:
        shipped = services["node-1"]["environment"]["UPCARD_REDIS"]
        node = start_server("--redis", shipped.replace("redis:6379", f"127.0.0.1:{redis.port}"))
        assert node.http.get("/readyz").status_code == 200
        assert '"warning"' not in node.log
