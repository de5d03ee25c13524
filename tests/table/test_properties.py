"""What holds after any commands at all."""

from collections import Counter
from copy import copy
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.tables import Game
from upcard.cards.card import UNSHUFFLED
from upcard.cards.shoe import Shoe
from upcard.games.blackjack.totals import is_two_card_21
from upcard.protocol.refusals import Refusal
from upcard.table.saved import restore, save

NAMES = "A B C D E F G H I".split()  # noqa: SIM905
VERBS = ["sit", "sit", "ready", "ready", "hit", "hit", "stand", "leave"]
STEPS = 250

seeded = pytest.mark.parametrize("seed", range(25))


def random_game(seed):
    rng = Random(seed)
    rules = {"decks": rng.randint(1, 2), "penetration": rng.choice([0, 0.5, 1])}
    return Game("", seed, rules=rules), rng


def random_step(game, rng):
    """Something that could happen next, sensible or not, as a function of a game."""
    roll = rng.random()
    if roll < 0.08:
        seconds = rng.choice([1, 16, 31, 200])
        return lambda game: game.wait(seconds)
    if roll < 0.12:
        names = " ".join(rng.sample(NAMES, 7))
        return lambda game: game.connected(names)
    name, verb, fields = rng.choice(NAMES), rng.choice(VERBS), {}
    if roll < 0.2:
        fields = {"seat": rng.randrange(7), "turn": rng.randrange(9), "round": rng.randrange(3)}
    elif roll < 0.6 and (turn := game.view.turn):
        name, verb = game.table.seats[turn.seat].player_id, rng.choice(turn.actions)
    return lambda game: game.do(name, verb, **fields)


def attempt(step, game):
    try:
        step(game)
    except Refusal as refusal:
        return refusal.code, refusal.message
    return None


def states(seed):
    game, rng = random_game(seed)
    for _ in range(STEPS):
        attempt(random_step(game, rng), game)
        yield game
    assert game.table.round_number > 1


@seeded
def test_cards_are_conserved(seed):
    for game in states(seed):
        round, shoe = game.table.round, game.table.shoe
        if round:
            held = [card for box in round.boxes.values() for h in box.hands for card in h.cards]
            on_table = [*held, *round.dealer, *filter(None, [round.hole])]
            elsewhere = shoe.cards()[: shoe.discarded] + shoe.cards()[shoe.dealt :]
            assert Counter(on_table + elsewhere) == Counter(UNSHUFFLED * game.table.rules.decks)


@seeded
def test_no_step_touches_the_table_that_it_was_given_so_a_refusal_changes_nothing(seed):
    game, rng = random_game(seed)
    refusals = 0
    for _ in range(STEPS):
        table, stored = game.table, save(game.table, 0)
        if attempt(random_step(game, rng), game):
            refusals += 1
            assert game.table is table
        assert save(table, 0) == stored
    assert refusals


@seeded
def test_every_round_ends_though_nobody_acts(seed):
    for game in states(seed):
        if game.table.round_in_play:
            idle = copy(game)
            idle.events, idle.results = [], []
            idle.wait(7 * 30)
            assert idle.view.phase == "waiting"
            assert "None" not in idle.outcomes()
            assert len(idle.results) == len(game.table.round.boxes)


@seeded
def test_a_table_survives_the_store(seed):
    for game in states(seed):
        assert restore(save(game.table, 7)) == (game.table, 7)


def with_other_hidden_cards(game, rng):
    """The same game with the hole card and the undealt cards shuffled among themselves."""
    round, shoe = game.table.round, game.table.shoe
    hidden = [round.hole, *shoe.cards()[shoe.dealt :]]
    rng.shuffle(hidden)
    # The peek has told everyone that the hole card makes no natural.
    hidden.sort(key=lambda card: is_two_card_21([*round.dealer, card]))
    twin = copy(game)
    twin.table = replace(
        game.table,
        round=replace(round, hole=hidden[0]),
        shoe=replace(shoe, codes=Shoe.of(shoe.cards()[: shoe.dealt] + hidden[1:]).codes),
    )
    return twin


@seeded
def test_two_states_that_differ_only_in_hidden_cards_give_the_same_frames(seed):
    rng = Random(seed)
    compared = 0
    for game in states(seed):
        if game.table.round and game.table.round.hole:
            pair = copy(game), with_other_hidden_cards(game, rng)
            assert msgspec.json.encode(pair[0].view) == msgspec.json.encode(pair[1].view)
            step, seen = random_step(game, rng), []
            for one in pair:
                one.events, one.results = [], []
                seen.append((attempt(step, one), one.events, one.view))
            if not any(event.card for one in pair for event in one.events):
                compared += 1
                assert seen[0] == seen[1]
    assert compared
