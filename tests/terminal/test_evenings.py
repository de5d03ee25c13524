"""`upcard play LINK` from the join code to the result, the rematch and the table's closing."""

import re

from tests.support.keyboards import in_other_scripts

CLOSED = "upcard: The host has closed this table.\n"


def read_until(game, words):
    printed = ""
    while words not in printed:
        line = game.stdout.readline()
        assert line, printed
        printed += line
    return printed


def test_a_host_calls_the_last_round_and_starts_the_rematch(server, computer):
    bob = server.player("Bob")
    key = bob.host(rounds=20, turn_seconds=600)["key"]
    seat = bob.sit(key)
    terminal = computer.open(f"{server.url}/tv/{key}", "--name", "Ann")
    terminal.answer("Press Enter", "last round")
    terminal.wait_for("Only the host may do that.")
    seat.do("hand_over", player=seat.sync()["seats"][1]["player"]["id"])
    terminal.wait_for("Ann is the host now.")
    terminal.type("rematch\r")
    terminal.wait_for("The evening is not over yet.")

    server.stack("HT SQ CT H8 SK C9")
    seat.ready()
    terminal.answer("Press Enter", "")
    terminal.wait_for("Round 1 of 20")
    terminal.type("Last Round!\r")
    terminal.wait_for("This is the last round.")
    seat.move("stand")
    terminal.answer("20 against 10", "s")
    terminal.wait_for("Ann wins the evening!")
    assert "1. Ann: 1 won, 0 tied, 0 lost\n2. Bob: 0 won, 0 tied, 1 lost\n" in terminal.text

    terminal.answer("Type rematch", "rematch")
    terminal.wait_for("A new evening begins")
    assert seat.sync()["evening"].items() > {"number": 2, "rounds": 20, "played": 0}.items()


def test_a_script_joins_by_the_code_and_ends_with_the_evening(server, computer):
    bob = server.player("Bob")
    key = bob.host(preset="vegas", rounds=2)["key"]
    code = bob.post(f"/api/tables/{key}/code")["code"].lower()
    server.stack("SA H5 SK C9 S6 H6 D5 C8 DT CK")
    link = f"{server.url}/j/{code[:3]} {code[3:]}"
    printed = computer.pipe(link, "--name", "Ann", typed="10\n25\nd\n25\n25\n")
    course = "Round 1 of 2\n.*The next round is the last.\n.*Round 2 of 2\n.*Evening 1: 2 rounds, "
    assert re.search(course, printed, re.DOTALL), printed
    result = "1. Ann: +65 chips\nBiggest win: Ann, +50 in one round\nMost blackjacks: Ann, with 1\n"
    assert result in printed
    assert printed.endswith("Waiting for the host to start the next evening.\n")

    bob.sit(key)
    arabic = in_other_scripts(code)[0]
    late = computer.pipe(f"{server.url}/j/{arabic}", "--name", "Cy", typed="25\n")
    assert result in late
    assert late.endswith("Waiting for Bob to start the next evening.\n")


def test_a_wrong_or_replaced_code_gets_one_line(server, computer):
    bob = server.player("Bob")
    key = bob.host(private=True)["key"]
    code = bob.post(f"/api/tables/{key}/code")["code"]
    bob.sit(key).do("replace_links")
    assert "has replaced that code" in computer.complaint(f"{server.url}/j/{code}")
    assert "wrong or too old" in computer.complaint(f"{server.url}/j/AAAAAA")


def test_a_closed_table_shows_its_result_once_to_those_there_and_to_latecomers(server, computer):
    bob = server.player("Bob")
    links = bob.host(turn_seconds=600)
    seat = bob.sit(links["key"])
    server.stack("HT SQ CT H8 SK C9")
    game = computer.start(links["url"], "--name", "Ann")
    game.stdin.write("\ns\n")
    game.stdin.flush()
    seat.wait_for(lambda: [one["ready"] for one in seat.table["seats"]] == [False, True])
    seat.ready()
    read_until(game, "Waiting for Bob. (")
    seat.do("close")
    printed = game.stdout.read()
    assert (game.wait(), game.stderr.read()) == (2, CLOSED)
    assert "Dealer has 19.\nBob loses with 18.\nAnn wins with 20.\n" in printed
    assert printed.count("Evening 1") == 1
    assert printed.endswith("Ann wins the evening!\n")

    status, later, complaint = computer.run([links["watch_url"]], "", {})
    assert (status, complaint) == (2, CLOSED)
    assert later == printed[printed.index("\nEvening 1") :]


def test_a_named_spectator_chats_once_the_host_allows_it(server, computer):
    bob = server.player("Bob")
    links = bob.host(private=True)
    seat = bob.sit(links["key"])
    watching = links["watch_url"], "--name", "Ann"
    assert "has not let spectators chat" in computer.pipe(*watching, typed="say hi\n")
    seat.do("watchers_talk", on=True)
    assert "watching. To chat, type say" in computer.pipe(*watching, typed="say hello\n")
    assert len(seat.sync()["seats"]) == 1
    lines = seat.latest["chat"]["lines"]
    assert [(line["player"]["name"], line["text"]) for line in lines] == [("Ann", "hello")]


def test_the_scores_of_a_live_table_are_by_place_and_include_who_has_left(server, computer):
    bob, cy = server.player("Bob"), server.player("Cy")
    key = bob.host()["key"]
    sockets = bob.sit(key), cy.sit(key)
    server.stack("CT ST HT C8 SK H9")
    for socket in sockets:
        socket.ready()
    for socket in sockets:
        socket.move("stand")
    sockets[1].do("leave")
    terminal = computer.open(f"{server.url}/t/{key}", "--name", "Ann")
    terminal.answer("Press Enter", "scores")
    terminal.wait_for("Ann: dealer wins 0")
    lines = re.findall(r"^(\w+): dealer wins.*?(?:place (\d))?$", terminal.text, re.M)
    assert lines == [("Cy", "1"), ("Bob", "2"), ("Ann", "")]
