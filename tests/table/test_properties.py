"""What holds after any commands at all."""

import json
from collections import Counter
from contextlib import suppress
from copy import copy
from fractions import Fraction
from itertools import islice, product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.clients.player import with_changes
from tests.support.tables import Game
from upcard.cards.card import UNSHUFFLED
from upcard.cards.shoe import Shoe
from upcard.games.blackjack.totals import is_two_card_21
from upcard.games.presets import PRESETS
from upcard.games.rules import RULES
from upcard.protocol.changes import changes_frame
from upcard.protocol.refusals import Refusal
from upcard.table.model.delta import delta_between
from upcard.table.model.saved import amendment, restore, save
from upcard.table.view import view, view_after

NAMES = "A B C D E F G H I".split()  # noqa: SIM905
TURN_VERBS = ["hit", "stand", "double", "split", "surrender"]
SEAT_VERBS = ["bet", "ready", "rebuy", "insure", "decline"]
ASIDES = ["sit_in", "sit_out", "stand_ahead", "queue", "new_evening"]
STEPS = 300
GAMES = [*PRESETS, "vegas", "vegas", "european"]

seeded = pytest.mark.parametrize("seed", range(2 * len(GAMES)))


def random_game(seed):
    rng = Random(seed)
    preset = PRESETS[GAMES[seed % len(GAMES)]]
    numbers = {
        "decks": [1, 2],
        "max_hands": [1, 2, 4, 4],
        "penetration": [0, 0.5, 1],
        "min_bet": [1, 5],
        "max_bet": [25, 500],
        "starting_chips": [30, 1000],
    }
    rules = {
        name: rng.choice(numbers.get(name) or getattr(RULES[name], "choices", [True, True, False]))
        for name in preset.takes
    }
    game = Game("A B C", seed, preset=preset.name, rules=rules)
    game.tamper = bring_aces_and_pairs_forward
    return game, rng


def bring_aces_and_pairs_forward(cards):
    rng = Random(str(cards))
    cards.sort(key=lambda card: card.rank not in "A8" or rng.random() < 0.3)


def random_step(game, rng):
    """Something that could happen next, sensible or not, as a function of a game."""
    roll = rng.random()
    if roll < 0.08:
        seconds = rng.choice([1, 16, 31, 200])
        return lambda game: game.wait(seconds)
    if roll < 0.12:
        names = " ".join(rng.sample(NAMES, 7))
        return lambda game: game.connected(names)
    name, verb = (
        rng.choice(NAMES),
        rng.choice(["sit", "sit", "leave", *ASIDES, *TURN_VERBS, *SEAT_VERBS]),
    )
    fields = {"amount": rng.choice([0, 5, 7, 15, 25, 25, 600, -1, 5.5])}
    if roll < 0.2:
        fields |= {"seat": rng.randrange(7), "turn": rng.randrange(9), "round": rng.randrange(3)}
    elif roll < 0.8 and (offered := offers(game.view)):
        name, verb = rng.choice(offered)
    return lambda game: game.do(name, verb, **fields)


def offers(view):
    on_turn = {view.turn.seat: view.turn.actions} if view.turn else {}
    return [
        (seat.player.name, verb)
        for seat in view.seats
        for verb in (*seat.actions, *on_turn.get(seat.seat, ()))
    ]


def fork(game):
    twin = copy(game)
    twin.events, twin.results, twin.history, twin.rng = [], [], [], Random(0)
    return twin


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
            idle = fork(game)
            idle.wait(15 + 7 * 4 * 30)
            assert idle.view.phase == "waiting"
            assert idle.view.void or "None" not in idle.outcomes()
            assert idle.view.void or len(idle.results) == len(game.table.round.boxes)


@seeded
def test_the_offered_actions_are_exactly_the_accepted_ones(seed):
    for game in islice(states(seed), 0, None, 3):
        accepted = set()
        for seat, verb in product(game.view.seats, TURN_VERBS + SEAT_VERBS):
            with suppress(Refusal):
                fork(game).do(seat.player.name, verb, amount=game.table.rules.min_bet)
                accepted.add((seat.player.name, verb))
        assert accepted == set(offers(game.view))


def owed(box, dealer, rules):
    """A box's gain in chips, worked out afresh from its outcomes."""
    natural = is_two_card_21(dealer)
    pays = {
        "blackjack": Fraction(rules.blackjack_pays.replace(":", "/")),
        "win": 1,
        "push": 0,
        "surrender": -1 if natural else Fraction(-1, 2),
    }
    hands = sum(hand.bet * pays.get(hand.outcome, -1) for hand in box.hands)
    return hands + box.insurance * (2 if natural else -1)


@pytest.mark.parametrize("seed", [n for n in range(60) if PRESETS[GAMES[n % 10]].rules.has_chips])
def test_chips_are_conserved(seed):
    before = None
    for game in states(seed):
        table = game.table
        for seat in game.view.seats:
            assert seat.chips >= 0
            staked = sum(hand.bet for hand in seat.hands) + seat.insurance
            held = seat.chips + (staked if table.round_in_play else 0)
            assert round(held * 10) == table.stack_of(seat.player.id)
            if not seat.rebuys:
                assert round((held - seat.gain) * 10) == table.rules.starting_chips * 10
        if table.round is not before and table.round and not table.round_in_play:
            for box in table.round.boxes.values():
                due = 0 if table.round.void else owed(box, table.round.dealer, table.rules)
                assert box.net == due
        before = table.round


@seeded
def test_what_is_shown_sent_and_stored_of_play_adds_up_to_the_whole(seed):
    before, stored, plays = None, b"", 0
    for seq, game in enumerate(states(seed)):
        if play := before and delta_between(before, game.table):
            plays += 1
            shown = view_after(before, view(before), play, game.table)
            assert shown == game.view
            changes = json.loads(changes_frame(seq, [], view(before), shown).encode())
            assert with_changes(as_sent(view(before)), changes) == as_sent(game.view)
            stored += amendment(play, seq)
            table, stored_seq = restore(stored)
            assert (table, [*table.members], stored_seq) == (game.table, [*game.table.members], seq)
        else:
            stored = save(game.table, seq)
        before = game.table
    assert plays > 20


def as_sent(view):
    return json.loads(msgspec.json.encode(view))


@seeded
def test_a_table_survives_the_store(seed):
    for game in states(seed):
        assert restore(save(game.table, 7)) == (game.table, 7)


def with_other_hidden_cards(game, rng):
    """The same game with the hole card and the undealt cards shuffled among themselves."""
    round, shoe = game.table.round, game.table.shoe
    hidden = [*filter(None, [round.hole]), *shoe.cards()[shoe.dealt :]]
    rng.shuffle(hidden)
    if round.turn:
        # The peek has told everyone that the hole card makes no natural.
        hidden.sort(key=lambda card: is_two_card_21([*round.dealer, card]))
    twin = fork(game)
    twin.table = replace(
        game.table,
        round=replace(round, hole=hidden.pop(0) if round.hole else None),
        shoe=replace(shoe, codes=Shoe.of(shoe.cards()[: shoe.dealt] + hidden).codes),
    )
    return twin


@seeded
def test_two_states_that_differ_only_in_hidden_cards_give_the_same_frames(seed):
    rng = Random(seed)
    compared = 0
    for game in states(seed):
        if game.table.round:
            pair = fork(game), with_other_hidden_cards(game, rng)
            assert msgspec.json.encode(pair[0].view) == msgspec.json.encode(pair[1].view)
            step, seen = random_step(game, rng), []
            for one in pair:
                seen.append((attempt(step, one), one.events, one.view))
            # Turning a card, or peeking at one, is meant to tell.
            if not any(event.card for one in pair for event in one.events):
                compared += 1
                assert seen[0] == seen[1]
    assert compared
