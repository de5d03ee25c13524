"""What an operator sees: metrics and logs, with no secret in them."""

import json
import re

from tests.support.metrics import metric
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import ROOT
from tests.support.waiting import until


def test_metrics_count_what_happened_and_are_all_documented(own_server):
    ann = own_server.player("Ann")
    key = ann.host()["key"]
    socket, _ = ann.sit(key), own_server.stranger().join(key)
    socket.do("chat", text="hi")
    socket.refused("sit")
    ann.request("POST", "/api/me", json={"name": ""})

    names = "tables", "sockets", "moves_total", "takeovers_total"
    assert [metric(own_server, f"upcard_{name}") for name in names] == [1, 2, 2, 0]
    for code in ("already_seated", "bad_name"):
        assert metric(own_server, "upcard_refusals_total", code=code) == 1
    assert metric(own_server, "upcard_commit_seconds_count") >= 2
    until(lambda: metric(own_server, "upcard_loop_lag_seconds_count"))

    shown = set(re.findall(r"TYPE (upcard_\w+)", own_server.http.get("/metrics").text))
    documented = re.findall(r"`(upcard_\w+)", (ROOT / "docs" / "operating.md").read_text())
    assert {name for name in shown if not name.endswith("_created")} == set(documented)


def test_logs_are_json_and_neither_they_nor_metrics_hold_a_secret(start_server, tmp_path):
    with RedisServer(tmp_path, "--requirepass", "hunter2", "--appendfsync", "everysec") as redis:
        url = redis.url.replace("//", "//:hunter2@")
        server = start_server("--redis", url, "--accept-data-loss", rate_limits=True)
        ann = server.player("Ann")
        links, code = ann.host(private=True), ann.post("/api/me/transfer")["code"]
        key = links["key"]
        socket = ann.sit(key)
        for path in (f"/t/{key}", f"/ws/{key}", f"/api/tables/{key}/history?limit=x", f"/{key}"):
            ann.request("GET", path)
        ann.request("GET", f"/api/tables/{key}/replay/1")
        server.http.get(f"/ws/{key}", headers={"Connection": "Upgrade", "Upgrade": "websocket"})
        redis.kill()
        socket.refused("leave")
        ann.connect(key).ending()
        until(lambda: "The store is away" in server.log)
        public = server.http.get("/metrics").text + server.log

    for secret in (key, links["watch_key"], ann.token, code, "hunter2"):
        assert secret not in public
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert (lines[0]["level"], "appendfsync always" in lines[0]["message"]) == ("warning", True)
    assert all({"time", "level", "logger", "message"} <= line.keys() for line in lines)
