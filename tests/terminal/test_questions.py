import pytest

from upcard.cards import parse_cards
from upcard.protocol.bodies import TableRequest
from upcard.table.commands.scripted import play_round
from upcard.terminal.questions import Answer, NotAnAnswer, Question, SideCommand, question_for


def asked(preset, cards, actions="", bet=None, **rules):
    request = TableRequest(preset, rules=rules)
    table = play_round(request, parse_cards(cards), [bet], actions.split())
    return question_for(table, table.seats[0])


PAIR = asked("vegas", "S8 H6 D8 C9")
INSURANCE = asked("vegas", "S8 HA D9 C9", bet=25)
BET = asked("vegas", "ST H9 DT C9", "stand", bet=25, max_bet=5000)
AGAIN = asked("classic", "ST H9 DT C9", "stand")


@pytest.mark.parametrize(
    ("question", "action", "spellings"),
    [
        (PAIR, "hit", ["h", "hit", "1", " HIT ", "Hit!", "\th\r", "ｈ", "\ufeffh"]),
        (PAIR, "stand", ["s", "stand", "stay", "0", "Stay.", "\u00a0S"]),
        (PAIR, "double", ["d", "double", "Double  down", "2"]),
        (PAIR, "split", ["p", "split", "3"]),
        (PAIR, "surrender", ["r", "surrender", "4"]),
        (INSURANCE, "insure", ["i", "insure", "Y", "yes", "1"]),
        (INSURANCE, "decline", ["d", "decline", "n", "NO", "0"]),
        (AGAIN, "ready", ["", "  ", "y", "Deal"]),
    ],
)
def test_a_move_is_read_as_people_type_it(question, action, spellings):
    assert {question.read(typed) for typed in spellings} == {Answer(action)}


@pytest.mark.parametrize(
    ("typed", "chips"),
    [("", 25), ("50", 50), (" $50 ", 50), ("bet 50", 50), ("1,000", 1000), ("max", 1025)],
)
def test_a_bet_is_read_as_people_type_it(typed, chips):
    assert BET.read(typed) == Answer("ready", chips)


@pytest.mark.parametrize("typed", ["1.000", "1\u202f000 €", "1'000 chips", "١٬٠٠٠", "１，０００"])
def test_a_bet_may_have_any_countrys_digits_and_grouping(typed):
    assert BET.read(typed) == Answer("ready", 1000)


@pytest.mark.parametrize(
    "typed", ["4", "1026", "-5", "7.5", "7,5", "1.00.0", "nan", "1e2", "9" * 5000, "h"]
)
def test_a_wrong_bet_is_told_the_limits(typed):
    with pytest.raises(NotAnAnswer, match="whole number from 5 to 1,025"):
        BET.read(typed)


@pytest.mark.parametrize("typed", ["", "d", "split", "hs", "\x1b[A", "01"])
def test_anything_but_a_legal_move_is_told_what_is_expected(typed):
    with pytest.raises(NotAnAnswer, match=r"h to hit, s to stand, \? for the rules or q to quit"):
        asked("classic", "S8 H6 D8 C9").read(typed)


@pytest.mark.parametrize("question", [PAIR, INSURANCE, BET, AGAIN])
def test_every_question_takes_a_quit_and_a_request_for_the_rules(question):
    assert [*map(question.read, ["q", " QUIT ", "?"])] == [
        SideCommand.QUIT,
        SideCommand.QUIT,
        SideCommand.RULES,
    ]


def test_a_question_lists_the_legal_moves():
    assert PAIR.text == "Seat 0, 16 against 6: [h]it, [s]tand, [d]ouble, s[p]lit or su[r]render?"
    assert INSURANCE.text == "Seat 0, insurance costs 12.5: [i]nsure or [d]ecline?"


def test_the_prompt_names_the_charts_move_where_it_differs():
    question = Question("Ann, 16 against 10.", best="stand")
    assert question.prompt == "Ann, 16 against 10. Recommended: stand."
    assert question._replace(chart="hit").prompt.endswith("stand (the chart says hit).")
