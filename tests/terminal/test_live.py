"""`upcard play LINK`, beside other players at a real server."""

import re
import signal
import stat

from tests.support.servers.ports import free_port
from tests.terminal.pseudo_terminal import CTRL_C


def link_to(server, key):
    return f"{server.url}/t/{key}"


def test_news_and_the_clock_leave_a_half_typed_line_alone(server, computer):
    bob = server.player("[b]Bob :cat:")
    key = bob.host(turn_seconds=600)["key"]
    seat = bob.sit(key)
    server.stack("HT SQ C7 H9 S6 C9 D4 D8")
    terminal = computer.open(f"Join us: <{link_to(server, key)}>!", columns=50)
    terminal.answer("What is your name?", "Ann")
    terminal.answer("Press Enter to be dealt in", "")
    seat.wait_for(lambda: [one["ready"] for one in seat.table["seats"]] == [False, True])
    seat.ready()
    terminal.wait_until(lambda: re.search(r"Waiting for \[b]Bob :cat:. \(\d+ s\)", terminal.text))

    terminal.type("say good lu")
    terminal.wait_for("> say good lu")
    seat.do("chat", text="[red]hi\x1b]0;title\x07\x1b[2J")
    terminal.wait_for("title")
    seat.move("stand")
    terminal.wait_until(lambda: "Recommended" in terminal.text and "good lu" in terminal.lines[-1])
    assert re.search(r"Recommended:\shit. \(\d+ s\)\n> say good lu$", terminal.text)
    assert "<[b]Bob :cat:> [red]hi]0;title[2J\n[b]Bob :cat: stands." in terminal.text
    assert terminal.screen.title == ""

    terminal.type("ck\r")
    seat.wait_for(lambda: "good luck" in str(seat.latest["chat"]))
    terminal.answer("Recommended", "h")
    terminal.answer("20 against 7", "s")
    terminal.wait_for("Ann wins with 20.")
    terminal.type(CTRL_C)
    assert terminal.finish() == 0
    assert "Ann: dealer wins 0, player wins 1, ties 0" in terminal.text
    assert len(seat.sync()["seats"]) == 1


def test_a_script_bets_and_plays_through_a_pipe(server, computer):
    key = server.player("Host").host(preset="vegas")["key"]
    server.stack("S6 H5 D5 C9 DT CK")
    printed = computer.pipe(link_to(server, key), typed="Ann\n?\n2\n25\nsay hi\nd\n")
    assert "The clock:" in printed
    assert "Please type a whole number from 5 to 500" in printed
    assert "<Ann> hi" in printed
    assert re.search(r"Ann, 11 against 5: .* Recommended: double. \(\d+ s\)", printed)
    assert "Ann: Ten of diamonds (21)" in printed
    assert printed.endswith("Ann: dealer wins 0, player wins 1, ties 0; 1,050 chips (+50)\n")


def test_an_interrupt_in_a_pipe_gives_up_the_seat(server, computer):
    host = server.player("Host")
    key = host.host()["key"]
    game = computer.start(link_to(server, key), "--name", "Ann")
    assert any(line.startswith("Press Enter") for line in game.stdout)
    game.send_signal(signal.SIGINT)
    assert "Standings" in game.stdout.read()
    assert (game.wait(), game.stderr.read()) == (0, "")
    assert host.join(key).table["seats"] == []


def test_the_same_seat_after_the_server_or_the_game_is_killed(own_server, computer):
    link = link_to(own_server, own_server.player("Host").host(turn_seconds=600, coach=False)["key"])
    own_server.stack("S2 C7 S3 C9 D4")
    terminal = computer.open(link, "--name", "Ann")
    terminal.answer("Press Enter", "")
    terminal.wait_until(lambda: "5 against 7" in terminal.question)
    own_server.kill()
    terminal.answer("Reconnecting...", "h")
    own_server.start()
    terminal.wait_until(lambda: "9 against 7" in terminal.question)
    assert "Back at the table." in terminal.text
    terminal.process.kill()

    printed = computer.pipe(link, typed="s\n")
    assert "Ann: Two of spades, Three of spades, Four of diamonds (9)" in printed
    assert "Ann stands." in printed
    assert "Recommended" not in printed


def test_a_token_is_private_and_goes_only_to_its_own_server(server, computer):
    key = server.player("Host").host()["key"]
    server.stack("ST HK S8 DQ")
    computer.pipe(link_to(server, key), "--name", "Ann", typed="\ns\n")
    # Under another name it is another server, and would know Ann if it got her token.
    elsewhere = computer.pipe(f"localhost:{server.port}/t/{key}")
    assert "Ann (2) sits down." in elsewhere
    assert "Ann: dealer wins 1" in computer.pipe(link_to(server, key))
    modes = [stat.S_IMODE(path.stat().st_mode) for path in computer.data_dir.iterdir()]
    assert modes == [0o600]


def test_watchers_see_a_round_and_the_end_of_the_table(server, computer):
    bob = server.player("Bob")
    links = bob.host(private=True)
    seat = bob.sit(links["key"])
    watchers = [
        computer.open(link_to(server, links["watch_key"])),
        computer.open(link_to(server, links["key"]), "--watch"),
    ]
    for watcher in watchers:
        watcher.wait_for("You are watching.")
    server.stack("ST HK S8 DQ")
    seat.ready()
    seat.move("stand")
    for watcher in watchers:
        watcher.wait_for("Bob loses with 18.")
    assert len(seat.sync()["seats"]) == 1
    seat.do("close")
    for watcher in watchers:
        assert watcher.finish() == 2
        assert watcher.text.endswith("upcard: The host has closed this table.\n")
        assert "1. Bob: 0 won, 0 tied, 1 lost" in watcher.text
    assert not computer.data_dir.exists()


def test_a_full_table_gets_one_line(server, computer):
    key = server.player("Host").host()["key"]
    for number in range(7):
        server.player(f"Player {number}").sit(key)
    line = computer.complaint(link_to(server, key), "--name", "Ann")
    assert line == "upcard: All 7 seats are taken. To look on, add --watch."


def test_a_link_that_is_no_good_gets_one_line(server, computer):
    assert "'vegas' is not a table's link" in computer.complaint("vegas")
    assert "nothing is listening" in computer.complaint(f"http://127.0.0.1:{free_port()}/t/key")
    assert "does not lead to a table" in computer.complaint(link_to(server, "x" * 22))
    assert "No Upcard server answers" in computer.complaint(f"{server.url}/wrong/t/key")


def test_a_replaced_link_leads_a_seated_player_on_and_nobody_else(server, computer):
    host = server.player("Host")
    key = host.host(private=True)["key"]
    table = host.sit(key)
    terminal = computer.open(link_to(server, key), "--name", "Ann", columns=120)
    terminal.wait_for("Press Enter")
    table.do("replace_links")
    table.wait_for(lambda: table.latest["you"]["links"]["key"] != key)
    news = f"The new one: {link_to(server, table.latest['you']['links']['key'])}"
    terminal.wait_for(news)
    terminal.process.kill()

    refusal = "upcard: The host has replaced this link. Ask for the new one."
    assert computer.complaint(link_to(server, key), "--name", "Bob") == refusal
    assert news in computer.pipe(link_to(server, key), typed="\n")
