"""A party table in the terminal: my hand, the dealer's, and the crowd in a line."""

import re

# Bo has 16 and Ann 5, against a 9 with an 8 under it. Bo's lane starts with a 4, and Ann's a king.
CARDS = "ST S2 S9 H6 H3 D8 C4 CK C2 D2 D5"


def test_another_seats_moves_leave_my_question_and_my_half_typed_line_alone(server, computer):
    bo = server.player("Bo")
    key = bo.host(preset="party", turn_seconds=600)["key"]
    seat = bo.sit(key)
    server.stack(CARDS)
    terminal = computer.open(f"{server.url}/t/{key}", "--name", "Ann")
    terminal.answer("Bet 5 to 500", "10")
    seat.wait_for(lambda: [one["ready"] for one in seat.table["seats"]] == [False, True])
    seat.between("bet", amount=10)
    seat.ready()
    terminal.wait_for("Recommended")
    terminal.type("hi")
    terminal.wait_for("> hi")
    seat.move("hit")
    seat.move("stand")
    terminal.type("t\r")
    terminal.answer("15 against 9", "h")
    terminal.answer("20 against 9", "s")
    terminal.wait_for("Of the others, 1 won, 0 tied and 0 lost. Ann is in place 1 of 2.")
    assert "Ann wins with 20." in terminal.text
    assert "Bo hits" not in terminal.text


def test_a_full_party_of_bots_with_no_server(computer):
    arguments = "--preset", "party", "--bots", 29, "--name", "Ann", "--seed", 1
    printed = computer.pipe(*arguments, typed="10\ntable\ns\n")
    before_looking, rest = printed.split("> table")
    assert "bot:" not in before_looking
    assert (
        len(set(re.findall(r"^Basic bot(?: \(\d+\))?", rest.split("> s")[0], re.MULTILINE))) == 29
    )
    counts = re.search(r"others, (\d+) won, (\d+) tied and (\d+) lost. Ann is in place", printed)
    assert sum(map(int, counts.groups())) == 29
