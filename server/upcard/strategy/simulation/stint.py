"""One player alone at a table, from a fresh shoe, with chips that never run out."""

from collections.abc import Iterator, Sequence
from math import floor
from random import Random

import numpy as np
from msgspec import Struct

from upcard.cards.card import Card
from upcard.cards.shoe import Shoe
from upcard.games.blackjack import Blackjack
from upcard.games.chips import CHIP
from upcard.games.felt import Felt
from upcard.games.presets import PRESETS
from upcard.games.round import Box, Outcome, Reading, Round, Stage
from upcard.games.rules import Rules
from upcard.strategy.counting import count
from upcard.strategy.sight import sight
from upcard.strategy.simulation.tally import Tally
from upcard.strategy.styles import decide, plain_choice, wager

_SEAT = 0
_ENDLESS_CHIPS = 10**9
_NO_READING = Reading()


class Stint(Struct, frozen=True):
    preset: str
    rules: Rules
    style: str
    seed: str
    # Its rounds, numbered within the whole simulation.
    numbers: range
    note_bankroll_every: int


def play(stint: Stint) -> Tally:
    rules, game = stint.rules, PRESETS[stint.preset].game
    pays = rules.has_chips or isinstance(game, Blackjack)
    rng = Random(stint.seed)
    shoes = _shuffled_shoes(game.deck * rules.decks, rng)
    shoe = next(shoes)
    tally = Tally()
    for number in stint.numbers:
        before = count(game, rules, None, shoe)
        if shoe.is_spent(rules.penetration):
            shoe = next(shoes)
        # A game without chips is played for one chip a round.
        bet = CHIP * (wager(stint.style, rules, before, _ENDLESS_CHIPS) or 1)
        boxes = {_SEAT: Box.betting(bet, CHIP * _ENDLESS_CHIPS)}
        felt = Felt(rules, Round(Stage.PLAYING, boxes), shoe.swept(), rng, _unread)
        game.deal(felt)
        while felt.stage is not Stage.OVER:
            round = felt.round()
            action = plain_choice(game, rules, round, _SEAT) or decide(
                stint.style, sight(game, rules, round, felt.shoe, _SEAT)
            )
            game.act(felt, _SEAT, action)
        shoe, box = felt.shoe, felt.boxes[_SEAT]

        net = box.net
        for hand in box.hands:
            outcome = hand.outcome or Outcome.PUSH
            tally.outcomes[outcome] += 1
            if not pays:
                net += bet * outcome.sign
        tally.results[floor(before.true), bet, net] += 1
        tally.rounds += 1
        tally.net += net
        if number % stint.note_bankroll_every == 0:
            tally.bankroll.append((tally.rounds, tally.net))
    return tally


def _unread(cards: Sequence[Card]) -> Reading:
    """Skip reading the hand: readings are only for display, and a simulation shows nothing."""
    return _NO_READING


def _shuffled_shoes(cards: Sequence[Card], rng: Random) -> Iterator[Shoe]:
    """Shuffle with numpy. In Python, shuffling six decks takes longer than playing a round."""
    codes = np.array([card.code for card in cards], dtype="S2")
    shuffler = np.random.default_rng(rng.getrandbits(128))
    while True:
        yield Shoe(codes[shuffler.permutation(len(codes))].tobytes().decode())
