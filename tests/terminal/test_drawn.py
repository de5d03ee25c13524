"""The local game under a pseudo-terminal."""

import re

import psutil
import pytest

from tests.support.waiting import until
from tests.terminal.pseudo_terminal import CTRL_C, CTRL_D

WIN = "HQ C7 ST C9 D8"


def test_cards_are_drawn_in_colour_and_enter_plays_again(computer):
    computer.stack(WIN, "S2 H3 S4 H5")
    terminal = computer.open()
    terminal.answer("What is your name?", "Ann")
    terminal.wait_until(lambda: "Recommended" in terminal.question)
    assert terminal.lines[-15:] == [
        "Round 1",
        "  Dealer",
        "  ╭───╮╭───╮",
        "  │7  ││░░░│",
        "  │♣  ││░░░│",
        "  ╰───╯╰───╯",
        "  7",
        "  Ann",
        "  ╭───╮╭───╮",
        "  │Q  ││10 │",
        "  │♥  ││♠  │",
        "  ╰───╯╰───╯",
        "  20",
        "Ann, 20 against 7: [h]it or [s]tand? Recommended: stand.",
        ">",
    ]
    assert (terminal.colour_of("♥"), terminal.colour_of("♠")) == ({"red"}, {"default"})
    terminal.answer("20 against 7", "s")
    terminal.answer("Press Enter to play again", "")
    terminal.answer("6 against 3", "q")
    assert terminal.finish() == 0
    assert "Dealer turns over: [9♣] (16)\nDealer: [8♦] (24)" in terminal.text
    # The deal was shown card by card, and only the whole of it is left.
    assert terminal.raw.decode().partition("Round 2")[2].count("Dealer") > 4
    assert terminal.text.partition("Round 2")[2].count("Dealer") == 1


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D])
def test_ctrl_c_and_the_end_of_input_give_the_standings(computer, key):
    computer.stack(WIN)
    terminal = computer.open("--name", "Ann")
    terminal.answer("20 against 7", "s")
    terminal.wait_until(lambda: "play again" in terminal.question)
    # Python misses a signal that comes in the instant before it starts to read.
    until(lambda: psutil.Process(terminal.process.pid).status() == psutil.STATUS_SLEEPING)
    terminal.type(key)
    assert terminal.finish() == 0
    assert "Standings\nAnn: dealer wins 0, player wins 1, ties 0" in terminal.text


def test_ctrl_c_while_the_dealer_draws_loses_no_score(computer):
    computer.stack(WIN)
    terminal = computer.open("--name", "Ann")
    terminal.answer("20 against 7", "s")
    terminal.wait_for("Ann stands.")
    terminal.type(CTRL_C)
    assert terminal.finish() == 0
    assert "all games of classic: dealer wins 0, player wins 1" in terminal.text


def test_a_console_without_colour_or_unicode(computer):
    computer.stack(WIN)
    terminal = computer.open("--name", "Ann", NO_COLOR="1", PYTHONIOENCODING="ascii")
    terminal.answer("20 against 7", "q")
    assert terminal.finish() == 0
    assert "  +---++---+\n  |7  ||###|\n  |C  ||###|" in terminal.text
    assert terminal.raw.isascii()
    assert not re.search(rb"\x1b\[(\d+;)*[349]\d", terminal.raw)


def test_a_full_table_wraps_to_a_narrow_screen(computer):
    terminal = computer.open("--name", "Ann", "--preset", "showdown", "--bots", 6, columns=44)
    terminal.answer("play again", "q")
    assert terminal.finish() == 0
    assert terminal.text.count("╭──╭──╭──╭──╭───╮") == 8
