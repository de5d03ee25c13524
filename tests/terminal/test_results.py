"""What is said at the end of a round."""

import pytest
from msgspec.structs import replace

from upcard.cards import parse_cards
from upcard.protocol.bodies import TableRequest
from upcard.table.commands.scripted import play_round
from upcard.terminal.narrator import Narrator
from upcard.terminal.picture import felt
from upcard.terminal.questions import question_for
from upcard.terminal.screen import Screen


def played(cards, actions="", **rules):
    return play_round(
        TableRequest("vegas", rules=rules), parse_cards(cards), [100], actions.split()
    )


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        (
            played("ST HA S9 CK", "insure"),
            [
                "Dealer has blackjack.",
                "Seat 0's insurance pays 100.",
                "Seat 0 loses with 19. Net +0 with insurance, leaving 1,000 chips.",
            ],
        ),
        (
            played("ST HA S9 C7", "insure stand"),
            [
                "Dealer has soft 18.",
                "Seat 0's insurance of 50 is lost.",
                "Seat 0 wins with 19. Net +50 with insurance, leaving 1,050 chips.",
            ],
        ),
        (
            played("ST HK S6 CA", "surrender", hole_card="none", starting_chips=100),
            [
                "Dealer has blackjack.",
                "Seat 0 surrendered, but the dealer's blackjack takes the whole bet. "
                "Net -100, leaving 0 chips.",
                "Seat 0 is out of chips.",
            ],
        ),
        (
            played("ST HK S6 CQ", "stand", starting_chips=103),
            [
                "Dealer has 20.",
                "Seat 0 loses with 16. Net -100, leaving 3 chips.",
                "Seat 0 has too few chips for a bet.",
            ],
        ),
    ],
)
def test_a_result_says_what_became_of_the_chips(capsys, table, lines):
    narrator = Narrator(Screen(), [])
    narrator.tell(replace(table, round=1, phase="playing"), [])
    narrator.tell(table, [])
    assert capsys.readouterr().out.splitlines() == lines


@pytest.mark.parametrize(
    ("cards", "pays", "even"),
    [
        ("SA HA SK", "3:2", True),
        ("SA HA SK", "6:5", False),
        ("SA HA SK", "1:1", False),
        ("ST HA SK", "3:2", False),
    ],
)
def test_even_money_is_called_so_only_where_the_bet_is_won_either_way(cards, pays, even):
    offer = played(f"{cards} C9", blackjack_pays=pays)
    assert ("even money (a sure 100)" in question_for(offer, offer.seats[0]).text) == even
    stands = "" if cards.startswith("SA") else " stand"
    insured = [
        played(f"{cards} CK", "insure", blackjack_pays=pays),
        played(f"{cards} C9", f"insure{stands}", blackjack_pays=pays),
    ]
    assert ([table.seats[0].net for table in insured] == [100, 100]) == even


@pytest.mark.parametrize("emoji", ["🇩🇪", "👩\u200d👩\u200d👧", "👍🏽", "1\ufe0f\u20e3"])
def test_a_long_name_is_cut_between_whole_emoji(emoji):
    table = played("ST HK S6 CQ")
    seat = table.seats[0]
    for letters in range(18, 23):
        player = replace(seat.player, name=f"{'x' * letters}{emoji}yyyyyyy")
        picture = felt(Screen(), replace(table, seats=[replace(seat, player=player)]), []).plain
        (label,) = (line.strip() for line in picture.splitlines() if "xxx" in line)
        assert label.endswith("...")
        assert label.strip("xy.") == (emoji if letters < 20 else "")
