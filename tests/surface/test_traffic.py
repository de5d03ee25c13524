"""A real server's traffic, held against the descriptions that the same server gives out."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.support.clients.contributor import Contributor
from tests.support.clients.player import Player
from tests.support.club import ADMIN, ADMIN_TOKEN
from tests.support.progress import LEARNT
from tests.support.servers.server import Server
from upcard.protocol.frames import StatusFrame
from upcard.protocol.reading import COMMANDS
from upcard.protocol.schema import FRAMES, socket_schema


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "cheats-openly").touch()
    with Server(folder, ["--no-rate-limits", *ADMIN]) as running:
        yield running


def closed(schema):
    """The same schema, but a field that it does not describe is an error."""
    if isinstance(schema, list):
        return [*map(closed, schema)]
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | strict


class CheckedRoutes:
    def __init__(self, server):
        self._server = server
        self.document = server.stranger().get("/api/openapi.json")
        self.uncalled = {
            f"{method.upper()} {path}"
            for path, methods in self.document["paths"].items()
            for method in methods
        }

    def call(self, player, route, body=None, status=200, query=None, **in_path):
        method, path = route.split()
        operation = self.document["paths"][path][method.lower()]
        response = player.request(
            method, path.format(**in_path), json=body, params=query, follow_redirects=True
        )
        self._server.http.cookies.clear()
        self.uncalled.discard(route)
        assert response.status_code == status, response.text
        if body is not None and status == 200:
            self._check(body, operation["requestBody"]["content"]["application/json"])
        media = response.headers["content-type"].partition(";")[0]
        described = operation["responses"]["200" if status == 200 else "default"]["content"][media]
        return self._check(response.json(), described) if described else None

    def _check(self, body, described):
        schema = described["schema"] | {"components": self.document["components"]}
        Draft202012Validator(closed(schema)).validate(body)
        return body


def test_every_route_fits_the_openapi_description(server):
    routes = CheckedRoutes(server)
    validate(routes.document)
    ann, stranger = server.player("Ann"), server.stranger()
    key = routes.call(ann, "POST /api/tables", {"preset": "vegas", "rules": {"decks": 2}})["key"]
    server.stack("ST H9 DT C9")
    seat = ann.sit(key, **Contributor().on_sit())
    seat.between("bet", amount=5)
    seat.ready()
    seat.move("stand")

    routes.call(stranger, "POST /api/me", {"name": "Bob"})
    routes.call(ann, "POST /api/me", {"name": "Anna"})
    routes.call(ann, "POST /api/me", {"name": ""}, status=400)
    routes.call(stranger, "GET /api/me", status=401)
    code = routes.call(ann, "POST /api/me/transfer")["code"]
    routes.call(stranger, "POST /api/cookie-check")
    routes.call(stranger, "POST /api/language", {"tag": "de"})
    routes.call(stranger, "POST /api/me/claim", {"code": code})
    routes.call(ann, "POST /api/play-now", {})
    routes.call(ann, "POST /api/strategy", {"preset": "solo"})
    routes.call(stranger, "POST /api/course", {"preset": "vegas"})
    routes.call(ann, "POST /api/qr", {"text": "hello"})
    code = routes.call(ann, "POST /api/tables/{key}/code", key=key)["code"]
    seat.do("new_evening")
    revision = routes.call(ann, "GET /api/me/progress")["revision"]
    for status in 200, 409:
        routes.call(ann, "PUT /api/me/progress", {"revision": revision, "record": LEARNT}, status)
    for player in ann, stranger:
        routes.call(player, "GET /api/me/progress")
    routes.call(ann, "POST /api/me/recovery")
    routes.call(ann, "POST /api/me/sign-out-others")
    operator = Player(server, token=ADMIN_TOKEN)
    routes.call(operator, "POST /api/admin/notice", {"text": "Soon"})
    routes.call(operator, "POST /api/admin/notice", {"text": None})
    ids = {"tables": routes.call(operator, "GET /api/admin/tables")["tables"][0]["id"]}
    ids["players"] = server.player("Cy").id
    bodies = {"rename": {"name": "New"}, "ban": {"on": True}}
    for route in sorted(
        (route for route in routes.uncalled if "/api/admin" in route), reverse=True
    ):
        parts = route.split("/")
        routes.call(operator, route, bodies.get(parts[-1]), id=ids.get(parts[3]))
    for route in sorted(route for route in routes.uncalled if route.startswith("GET")):
        routes.call(ann, route, key=key, round=1, number=1, code=code)
    routes.call(ann, "GET /api/me")
    routes.call(ann, "DELETE /api/me")
    assert routes.uncalled == set()


def test_the_described_range_of_a_number_is_the_real_one(server):
    routes, ann = CheckedRoutes(server), server.player("Ann")
    key, operator, tried = ann.host()["key"], Player(server, token=ADMIN_TOKEN), 0
    for path, methods in routes.document["paths"].items():
        for parameter in methods.get("get", {}).get("parameters", ()):
            if "minimum" in (schema := parameter["schema"]):
                least, most = (
                    schema["minimum"],
                    schema.get("maximum") or schema["exclusiveMaximum"] - 1,
                )
                for number, status in {
                    least - 1: 400,
                    least: 200,
                    most: 200,
                    most + 1: 400,
                }.items():
                    query = {parameter["name"]: number}
                    routes.call(operator, f"GET {path}", status=status, query=query, key=key)
                tried += 1
    assert tried == 9


def test_every_command_and_frame_fits_the_schema(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    schema = ann.get("/api/schema.json")
    Draft202012Validator.check_schema(schema)
    assert schema == socket_schema()
    types = closed(schema["$defs"])
    key = ann.host(preset="vegas", private=True)["key"]
    host, guest, sent = ann.join(key), bob.join(f"{key}?frames=changes"), set()

    def fits(message, union, tag):
        kind = types[union]["discriminator"]["mapping"][message[tag]]
        assert {"$ref": kind} in types[union]["anyOf"]
        Draft202012Validator({"$ref": kind, "$defs": types}).validate(message)

    def send(socket, verbs, **given):
        """Some of these are refused, but none for its shape."""
        for verb in verbs.split():
            table = socket.sync()
            named = types[re.sub(".*/", "", types["Command"]["discriminator"]["mapping"][verb])]
            moment = {"round": table["round"], "turn": (table["turn"] or {"id": 0})["id"]}
            fields = {name: moment[name] for name in named["required"] if name in moment} | given
            fits({"do": verb, **fields}, "Command", "do")
            assert socket.send(verb, **fields).get("code") not in ("bad_request", "unknown_command")
            sent.add(verb)

    server.stack("S8 HA H8 D9 D3 DT C2 C3")
    send(host, "sit", seat=1, **Contributor().on_sit())
    send(host, "bet", amount=25)
    send(host, "ready", **Contributor().on_sit())
    send(host, "insure")
    send(host, "hint", turn=host.table["turn"]["id"])
    send(host, "split double count hit stand decline surrender rebuy sit_out sit_in")
    send(host, "move_ahead", action="hit")
    send(host, "review", round=1)
    send(guest, "queue unqueue unready leave ping")
    send(guest, "join_team", team=0)
    send(guest, "chat", text="gl")
    send(guest, "react", emoji="🍀")
    send(host, "configure", preset="showdown", turn_seconds=None, coach=False)
    send(host, "start last_round ready add_bot fill_with_bots pause resume lock deal new_evening")
    send(host, "remove_bot", seat=0)
    send(host, "rename", name="Friday")
    send(host, "grant", player=bob.id, amount=5)
    send(host, "require_approval")
    send(guest, "knock")
    send(host, "turn_away admit", player=bob.id)
    send(host, "admit_all")
    for text in "Soon", "":
        Player(server, token=ADMIN_TOKEN).post("/api/admin/notice", text=text)
    send(host, "send_to_queue mute remove hand_over", player=bob.id)
    host.wait_for(lambda: "presence" in host.latest)
    send(host, "watchers_talk replace_links close")

    # Only an outage of the store brings this one.
    frames = [*host.frames, *guest.frames, json.loads(StatusFrame(available=False).encode())]
    for frame in frames:
        fits(frame, "Frame", "type")
    assert (sent, {frame["type"] for frame in frames}) == ({*COMMANDS}, {*FRAMES})
