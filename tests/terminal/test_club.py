"""The terminal at a table that needs approval, on a server with an operator."""

import pytest

from tests.support.club import ADMIN, Operator
from upcard.protocol.views import PlayerView
from upcard.terminal.questions import NotAnAnswer, knocker_named, read_door_command

WAITING = "Waiting for the host to admit you."


def guarded_table(server):
    player = server.player("Host")
    links = player.host()
    host = player.join(links["key"])
    host.do("require_approval")
    return host, f"{server.url}/t/{links['key']}"


def answer_the_knock(host, verb):
    host.wait_for(lambda: host.table["knocking"])
    host.do(verb, player=host.table["knocking"][0]["id"])


def test_a_script_waits_to_be_admitted_and_then_plays(server, computer):
    host, link = guarded_table(server)
    server.stack("ST HK S8 DQ")
    game = computer.start(link, "--name", "Ann")
    print("\ns", file=game.stdin, flush=True)
    assert any(WAITING in line for line in game.stdout)
    answer_the_knock(host, "admit")
    assert any("Ann loses with 18." in line for line in game.stdout)


def test_one_who_is_turned_away_is_told_so_then_and_later(server, computer):
    host, link = guarded_table(server)
    terminal = computer.open(link, "--name", "Ann")
    terminal.answer(WAITING, "say hello")
    terminal.wait_for("The host has not admitted you yet.")
    answer_the_knock(host, "turn_away")
    refusal = "upcard: The host has not let you in."
    assert terminal.finish() == 2
    assert refusal in terminal.text
    assert computer.complaint(link) == refusal


def test_a_watcher_knocks_in_order_to_chat(server, computer):
    host, link = guarded_table(server)
    terminal = computer.open(link, "--name", "Ann", "--watch")
    terminal.answer("Waiting for", "say hello")
    terminal.wait_for("Type knock")
    terminal.type("Knock\r")
    answer_the_knock(host, "admit")
    terminal.wait_for("The host lets Ann in.")
    terminal.type("say thanks\r")
    terminal.wait_for("<Ann> thanks")


def test_a_host_answers_knocks_hears_the_operator_and_is_banned(start_server, computer):
    server = start_server(*ADMIN)
    operator, (first_host, link) = Operator(server), guarded_table(server)
    operator.post("notice", text="[b]Restart[/b] at nine")
    terminal = computer.open(link, "--name", "Ann")
    terminal.wait_for("From the operator: [b]Restart[/b] at nine")
    answer_the_knock(first_host, "admit")
    first_host.wait_for(lambda: first_host.table["seats"])
    ann = first_host.table["seats"][0]["player"]["id"]
    bob, cy = (server.player(name).join(link.rpartition("/")[2]) for name in ("Bob", "Cy"))
    bob.do("knock")
    first_host.do("hand_over", player=ann)
    terminal.wait_for("Bob asks to come in. Type admit, or turn away.")
    cy.do("knock")
    terminal.wait_for("Cy asks to come in. Type admit Cy, or turn away Cy.")

    terminal.type("admit\r")
    terminal.wait_for("Please add the name: Bob or Cy.")
    terminal.type("Turn away c\r")
    cy.wait_for(lambda: cy.latest["you"]["door"] == "turned_away")
    terminal.wait_for("The host turns Cy away.")
    terminal.type("admit\radmit cy\r")
    for guest in bob, cy:
        guest.wait_for(lambda guest=guest: guest.latest["you"]["door"] == "admitted")

    operator.post("notice", text="")
    terminal.wait_for("The operator has withdrawn the notice.")
    operator.post(f"players/{ann}/ban")
    refusal = "upcard: The operator has banned you from this server."
    assert terminal.finish() == 2
    assert refusal in terminal.text
    assert computer.complaint(link) == refusal


def test_a_whole_name_beats_the_start_of_another():
    waiting = [PlayerView("1", "Anna"), PlayerView("2", "Ann"), PlayerView("3", "Ann (2)")]
    assert read_door_command(" /Admit  ANN ") == ("admit", "ann")
    assert read_door_command("admittedly") is None
    assert knocker_named("ann", waiting, waiting).id == "2"
    with pytest.raises(NotAnAnswer, match="add the name"):
        knocker_named("an", waiting, waiting)
    with pytest.raises(NotAnAnswer, match="Nobody"):
        knocker_named("", [], waiting)
