"""A line answers the question that was on the screen when it was begun, or none."""

import asyncio

from upcard.remote import Player
from upcard.terminal.live.shown_question import REACTION_SECONDS, ShownQuestion
from upcard.terminal.local_store import LocalStore


def test_a_key_just_after_a_time_out_is_meant_for_the_question_that_lapsed():
    shown = ShownQuestion()
    shown.show("hit or stand", now=0)
    shown.show(None, now=30)
    shown.show("bet", now=30.01)
    assert shown.meant(now=30.1) == "hit or stand"
    assert shown.meant(now=30 + REACTION_SECONDS) == "bet"


def test_after_an_answer_the_next_question_can_be_answered_at_once():
    shown = ShownQuestion()
    shown.show("first hand", now=0)
    shown.answered()
    assert shown.meant(now=1) is None
    shown.show("second hand", now=1)
    assert shown.meant(now=1) == "second hand"


async def stand_elsewhere(server, token, key):
    async with (await Player.resume(server, token)).join(key) as table:
        await table.act(table.state, "stand")


def test_a_move_begun_before_its_turn_ended_is_no_bet(server, computer):
    host = server.player("Host")
    key = host.host(preset="vegas", rules={"min_bet": 1}, turn_seconds=600, coach=False)["key"]
    table = host.join(key)
    server.stack("ST H9 S6 CT")
    terminal = computer.open(f"{server.url}/t/{key}。", "--name", "Ann")
    terminal.answer("Bet 1 to", "25")
    terminal.wait_until(lambda: "16 against 9" in terminal.question)
    terminal.type("1")
    terminal.wait_until(lambda: terminal.lines[-1] == "> 1")
    # Her turn is ended from another device, so that the test races no clock.
    token = LocalStore(computer.data_dir).token(server.url, "Ann")
    asyncio.run(stand_elsewhere(server.url, token, key))
    terminal.wait_for("you have 975 chips")
    terminal.type("\r")
    terminal.wait_for("so it was not played.")
    assert (table.sync()["phase"], table.table["seats"][0]["next_bet"]) == ("waiting", 25)


def test_keys_pressed_while_the_dealer_draws_start_no_round(computer):
    computer.stack("HQ C7 ST C9 D8")
    terminal = computer.open("--name", "Ann")
    terminal.wait_until(lambda: "20 against 7" in terminal.question)
    terminal.type("s\r\r")
    terminal.answer("play again", "q")
    assert terminal.finish() == 0
    assert "Round 2" not in terminal.text
