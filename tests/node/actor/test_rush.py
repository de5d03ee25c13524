"""At a party table, the commands that wait are decided together, and committed and told once."""

import json
import secrets
from math import inf
from random import Random
from types import SimpleNamespace

from tests.support.tables import Game, player
from upcard.node.actor.decisions import APPLIED, Decider
from upcard.node.actor.fault_log import FaultLog
from upcard.node.pending import PendingCommand
from upcard.protocol.reading import read_command

OPENING = "S2 S3 S8 S9 H3 H4 H8 D8"


def batch(game, *commands):
    """Each command is a name and a verb, and perhaps its fields."""
    waiting = []
    for name, verb, *more in commands:
        turn = game.seat(name).turn
        fields = {"do": verb, "round": game.view.round, "turn": turn.id if turn else 0}
        command = read_command(fields | dict(*more))
        waiting.append(PendingCommand("table", player(name), game.table.key, command, inf, 0, 0))
    decider = Decider(SimpleNamespace(rng=Random(0), rate_limits=False), FaultLog("table"))
    change, answers = decider.decide_batch(game.table, 0, waiting, game.now, {})
    return change, [answer is APPLIED or answer.code for answer in answers]


def dealt(preset="party"):
    game = Game("Ann Bo Cy", preset=preset)
    game.deal(OPENING, bet=10)
    return game


def test_a_batch_is_its_commands_in_order_less_refusals_and_repeats():
    game = dealt()
    hit = "Bo", "hit", {"id": "once"}
    change, answers = batch(game, hit, ("Ann", "split"), hit, ("Cy", "stand"), ("Cy", "hit"))
    assert answers == [True, "illegal_action", None, True, "stale_turn"]
    game.events.clear()
    game.do("Bo", "hit", id="once")
    game.do("Cy", "stand")
    assert (change.table, change.events) == (game.table, game.events)


def test_a_batch_ends_with_the_round_and_leaves_the_host_a_commit_of_their_own():
    stands = [(name, "stand") for name in ("Ann", "Bo", "Cy")]
    assert batch(dealt(), *stands, ("Ann", "ready", {"round": 2}))[1] == [True] * 3
    assert batch(dealt(), stands[1], ("Ann", "pause"), stands[2])[1] == [True]
    assert batch(dealt(), ("Ann", "pause"), stands[2])[1] == [True]


def test_a_table_in_turn_order_takes_one_command_at_a_time():
    chat = "Bo", "chat", {"text": "gl"}
    assert batch(dealt("vegas"), chat, chat)[1] == [True]


def rush(sockets, command_of):
    commands = [command_of(socket) | {"id": secrets.token_hex(6)} for socket in sockets]
    for socket, command in zip(sockets, commands, strict=True):
        socket.connection.send(json.dumps(command))
    assert [socket.next("ack", "error")["type"] for socket in sockets] == ["ack"] * len(sockets)


def test_thirty_play_talk_and_react_at_once_across_two_nodes(nodes):
    key = nodes[0].stranger().host(preset="party", private=True, turn_seconds=None)["key"]
    players = [nodes[number % 2].player(f"Guest {number}") for number in range(30)]
    sockets = [one.sit(key + "?frames=changes" * (n % 3 > 0)) for n, one in enumerate(players)]
    watcher = nodes[1].stranger().join(f"{key}?frames=changes")
    # Nobody has a natural, and the dealer has 19.
    nodes[0].stack(
        " ".join(
            [*["S5", "H5", "C5", "D5", "S6"] * 6, "S9", *["ST", "HT", "CT", "DT", "SJ"] * 6, "HK"]
        )
    )
    rush(sockets, lambda _: {"do": "bet", "round": 1, "amount": 10})
    rush(sockets, lambda _: {"do": "ready", "round": 1})
    watcher.wait_for(lambda: watcher.table["phase"] == "playing")
    for socket in sockets:
        socket.wait_for(lambda socket=socket: socket.seat["turn"])
    rush(sockets, lambda socket: {"do": "stand", "turn": socket.seat["turn"]["id"]})
    watcher.wait_for(lambda: watcher.table["round"] == 2)
    for socket in sockets:
        socket.wait_for(lambda socket=socket: socket.seq == watcher.seq)
        assert socket.table == watcher.table
    assert {seat["chips"] for seat in watcher.table["seats"]} == {990}
    assert players[7].scores() == {"party": {"wins": 0, "pushes": 0, "losses": 1}}

    watcher.frames.clear()
    rush(sockets, lambda socket: {"do": "chat", "text": socket.player.name})
    rush(sockets, lambda _: {"do": "react", "emoji": "🔥"})
    watcher.wait_for(lambda: sum(frame["type"] == "reaction" for frame in watcher.frames) == 30)
    said = [frame for frame in watcher.frames if frame["type"] == "chat"]
    assert [(len(frame["lines"]), frame["replace"]) for frame in said] == [(1, False)] * 30


def test_bots_at_a_party_play_side_by_side_while_a_person_thinks(start_server):
    server = start_server(clocks={"BOT_THINKING_SECONDS": 0.01, "BOT_BETTING_SECONDS": 0.01})
    ann = server.player("Ann")
    socket = ann.sit(ann.host(preset="party", private=True, turn_seconds=None)["key"])
    socket.do("fill_with_bots")
    server.stack(" ".join([*["S5", "H5", "C5", "D5", "S6"] * 6, "S9", "ST"]))
    socket.between("bet", amount=10)
    socket.ready()
    socket.wait_for(lambda: socket.table["round"] == 1 and socket.seat["turn"])
    turn = socket.seat["turn"]
    socket.wait_for(lambda: sum(bool(seat["turn"]) for seat in socket.table["seats"]) == 1)
    socket.do("hint", turn=turn["id"])
    assert (socket.latest["hint"]["exact"], socket.seat["turn"]) == (True, turn)
    assert socket.move("stand")["round"] == 2
    socket.do("review", round=1)
    assert [one["action"] for one in socket.latest["review"]["decisions"]] == ["stand"]
