import doctest
import pickle
from copy import deepcopy
from random import Random

import pytest

from tests.support.servers.server import ROOT
from upcard.cards import Card, Deck, Hand, OutOfCards, Rank, Suit, parse_cards


def test_the_manuals_examples():
    failed, attempted = doctest.testfile(str(ROOT / "docs/cards.md"), module_relative=False)
    assert (failed, attempted > 10) == (0, True)


@pytest.mark.parametrize(
    ("number", "code"), [(1, "H2"), (13, "HA"), (14, "C2"), (27, "D2"), (40, "S2"), (52, "SA")]
)
def test_cards_are_numbered_as_in_an_unshuffled_deck(number, code):
    assert (Card.from_number(number).code, Card.parse(code).number) == (code, number)


@pytest.mark.parametrize("text", ["HT", "th", "10h", "H10", " 10♥\ufe0f ", "t♡", "Ten of Hearts"])
def test_a_card_is_read_as_people_type_it(text):
    assert Card.parse(text) is Card(Suit.HEARTS, Rank.TEN) is Card("hearts", 10)


@pytest.mark.parametrize("text", ["", "S", "S1", "S11", "XA", "SS", "SAA"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(ValueError, match=f"{text!r} is not a card"):
        Card.parse(text)


@pytest.mark.parametrize("number", [0, 53, -1, 1.0, True])
def test_what_is_no_cards_number(number):
    with pytest.raises(ValueError, match="1 to 52"):
        Card.from_number(number)


def test_a_card_cannot_be_changed_and_copies_as_itself():
    ace = Card.parse("SA")
    with pytest.raises(AttributeError):
        ace.rank = Rank.TWO
    assert deepcopy(ace) is pickle.loads(pickle.dumps(ace)) is ace


def test_a_hand_refuses_a_position_that_it_has_not():
    hand = Hand(parse_cards("SA, H2"))
    hand.clear()
    assert hand.is_sorted()
    with pytest.raises(IndexError, match="holds 0"):
        hand[0]


def test_a_deck_deals_each_card_once():
    deck = Deck()
    assert sorted(deck.deal().number for _ in range(52)) == list(range(1, 53))
    with pytest.raises(OutOfCards):
        deck.deal()


def test_a_deck_is_shuffled_when_made_and_again_as_often_as_asked():
    assert str(Deck()) != str(Deck())
    twice, in_steps, rng = Deck(Random(1)), Deck(Random(1)), Random(2)
    twice.shuffle(2, Random(2))
    in_steps.shuffle(rng=rng)
    assert str(twice) != str(in_steps)
    in_steps.shuffle(rng=rng)
    assert str(twice) == str(in_steps)


def test_a_swap_moves_two_cards_or_none():
    deck = Deck()
    first, *middle, last = deck
    deck.swap(0, 51)
    with pytest.raises(IndexError):
        deck.swap(0, 52)
    assert list(deck) == [last, *middle, first]
