"""What can be checked of deploy/ with no Docker engine and no running systemd."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import upcard
from tests.support.redis_server import RedisServer
from tests.support.server import ROOT

DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()


def run(*command, **variables):
    environment = os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_systemd_accepts_the_unit(tmp_path):
    unit = (DEPLOY / "upcard.service").read_text()
    (tmp_path / "upcard.service").write_text(
        unit.replace("/opt/upcard/bin", str(Path(sys.executable).parent))
    )
    result = run("systemd-analyze", "verify", tmp_path / "upcard.service")
    assert (result.returncode, "upcard.service" in result.stderr) == (0, False), result.stderr


def test_every_variable_that_deploy_sets_is_an_option():
    named = {
        name
        for file in ("Dockerfile", "compose.yaml", "upcard.service")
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
