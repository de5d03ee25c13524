"""The passphrase, and the ways back to a lost name."""

from tests.support.clients.player import Player
from tests.support.club import ADMIN, CLUB, PASSPHRASE, Operator
from tests.support.keyboards import in_other_scripts
from tests.support.servers.shifted import ShiftedServer
from upcard.web.club_secrets import ClubSecrets
from upcard.web.limits import WRONG_PASSPHRASES, WRONG_PLAYER_CODES

FOR_MEMBERS = "POST /api/tables", "POST /api/play-now", "GET /api/tables", "GET /api/leaderboard"


def at_the_gate(player):
    answers = [player.request(*route.split()) for route in FOR_MEMBERS]
    return {(answer.status_code, answer.json().get("code")) for answer in answers}


def claim(server, code):
    answer = Player(server, token="unknown").request("POST", "/api/me/claim", json={"code": code})
    server.http.cookies.clear()
    return Player(server, **answer.json()) if answer.is_success else answer.json()["code"]


def test_members_host_their_guests_play_and_a_new_passphrase_keeps_them(start_server, each_store):
    server = start_server(*CLUB, store=each_store)
    guest, newcomer = server.player("Bo"), Player(server, token="unknown")
    assert at_the_gate(server.stranger()) == at_the_gate(guest) == {(403, "members_only")}
    wrong = newcomer.request("POST", "/api/me", json={"name": "Ann", "passphrase": "dealer"})
    assert (wrong.status_code, wrong.json()["code"]) == (403, "bad_passphrase")
    assert Operator(server).get("players", name="Ann")["players"] == []

    ann = Player(
        server, **newcomer.post("/api/me", name="Ann", passphrase=" DEALER\u2019S  choice ")
    )
    assert at_the_gate(ann) == {(200, None)}
    assert guest.sit(ann.host()["key"]).seat
    assert guest.get("/api/session")["members_only"]

    server.stop()
    where = {"store": server.redis} if server.redis else {}
    server = start_server("--passphrase", "New words", "--data-dir", server.data_dir, **where)
    ann, guest = ann.on(server), guest.on(server)
    assert at_the_gate(ann) == {(200, None)}
    assert guest.request("POST", "/api/me", json={"passphrase": PASSPHRASE}).status_code == 403
    assert guest.post("/api/me", passphrase="new words") == {"id": guest.id, "name": "Bo"}
    assert at_the_gate(guest) == {(200, None)}


def test_a_passphrases_digits_may_be_any_scripts():
    club = ClubSecrets(passphrase="Table 21")
    assert (club.is_passphrase("table \u0662\u0661"), club.is_passphrase("table 12")) == (
        True,
        False,
    )


def test_the_box_for_a_recovery_code_takes_other_scripts_and_a_transfer_link(server):
    ann = server.player("Ann")
    code = ann.post("/api/me/recovery")["code"]
    link = f"{server.url}/#claim={ann.post('/api/me/transfer')['code']}"
    for typed in *in_other_scripts(code), code.replace("-", "--"), link:
        assert claim(server, typed).id == ann.id


def test_an_open_server_takes_no_notice_of_a_passphrase(server):
    ann = server.player("Ann")
    ann.post("/api/me", name="Ann", passphrase="anything")
    assert ann.get("/api/session") == {"me": {"id": ann.id, "name": "Ann", "scores": {}}}


def test_guesses_at_the_passphrase_and_at_codes_are_limited(start_server):
    server = start_server(*CLUB, rate_limits=True)
    ann = server.player("Ann")
    code = ann.post("/api/me/recovery")["code"]

    def say(words):
        return ann.request("POST", "/api/me", json={"passphrase": words}).status_code

    assert {say("wrong") for _ in range(WRONG_PASSPHRASES.most)} == {403}
    assert say(PASSPHRASE) == 429
    assert {claim(server, "2222-2222-2222-2222") for _ in range(WRONG_PLAYER_CODES.most)} == {
        "bad_code"
    }
    assert claim(server, code) == "too_many"


def test_a_recovery_code_lasts_until_the_next_and_the_operators_works_once(
    start_server, each_store
):
    server = start_server(*ADMIN, store=each_store)
    ann = server.player("Ann")
    first = ann.post("/api/me/recovery")["code"]
    once = Operator(server).post(f"players/{ann.id}/recovery")["code"]
    assert ann.get("/api/me")["has_recovery_code"]
    server.kill()
    server.start()

    for typed in first, f" {first.lower().replace('-', '  ')}\n", " ".join(once.lower()):
        assert claim(server, typed).get("/api/me")["id"] == ann.id
    second = ann.post("/api/me/recovery")["code"]
    assert [claim(server, code) for code in (first, once, "")] == ["bad_code"] * 3

    folder = server.folder / "redis" if server.redis else server.data_dir
    kept = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert ann.id.encode() in kept
    for code in second, second.replace("-", ""), once:
        assert code.encode() not in kept + server.log.encode()

    Operator(server).post(f"players/{ann.id}/ban")
    assert claim(server, second) == "banned"
    Operator(server).post(f"players/{ann.id}/ban", on=False)
    ann.request("DELETE", "/api/me").raise_for_status()
    assert claim(server, second) == "bad_code"


def test_the_operators_code_lasts_two_days(tmp_path, monkeypatch):
    monkeypatch.setenv("UPCARD_ADMIN_TOKEN", ADMIN[1])
    with ShiftedServer(tmp_path) as server:
        players = server.player("Ann"), server.player("Bo")
        codes = [Operator(server).post(f"players/{one.id}/recovery")["code"] for one in players]
        server.set_clock(47 * 3600)
        assert claim(server, codes[0]).get("/api/me")["name"] == "Ann"
        server.set_clock(2 * 3600)
        assert claim(server, codes[1]) == "bad_code"


def test_signing_out_the_other_devices_reaches_their_sockets_on_every_node(start_nodes):
    here, there = start_nodes(*ADMIN)
    ann = here.player("Ann")
    key, code = ann.host()["key"], ann.post("/api/me/recovery")["code"]
    lost_phone = claim(there, code)
    socket = lost_phone.join(key)
    spare_codes = [
        lost_phone.post("/api/me/transfer")["code"],
        Operator(here).post(f"players/{ann.id}/recovery")["code"],
    ]
    ann.post("/api/me/sign-out-others")

    socket.latest["error"] = {"code": None}
    assert socket.ending() == (None, 1012)
    assert lost_phone.join(key).latest["you"]["player"] is None
    assert [claim(here, spare) for spare in spare_codes] == ["bad_code"] * 2
    assert ann.sit(key).seat
    assert claim(here, code).id == ann.id


def test_a_socket_is_told_where_it_stands_at_the_hosts_door(nodes):
    ann, bo = nodes[0].player("Ann"), nodes[1].player("Bo")
    links = ann.host()
    host = ann.sit(links["key"])
    host.do("require_approval")
    assert host.latest["you"]["door"] == "admitted"
    assert bo.post("/api/play-now")["key"] != links["key"]
    guest = bo.join(links["key"])
    assert guest.latest["you"]["door"] == "newcomer"
    guest.do("knock")
    host.wait_for(lambda: host.table["knocking"])
    host.do("turn_away", player=bo.id)
    assert guest.next("you")["door"] == "turned_away"
    host.do("admit", player=bo.id)
    assert guest.next("you")["door"] == "admitted"
    guest.do("sit")
