"""Cards, rules and rounds, in the terms of the tests and of the reference files."""

from functools import cache, reduce
from random import Random

from upcard.cards import parse_cards
from upcard.cards.card import UNSHUFFLED
from upcard.cards.shoe import Shoe
from upcard.games.blackjack.actions import Action
from upcard.games.felt import Felt
from upcard.games.presets import PRESETS
from upcard.games.round import Box, Round, Stage
from upcard.strategy import situation
from upcard.strategy.course.course import course
from upcard.strategy.sight import sight
from upcard.strategy.simulation.tally import Tally

RANKS = "A23456789T"


def values(cards):
    return [RANKS.index(rank) + 1 for rank in cards.split()]


def counts(cards):
    return tuple(cards.split().count(rank) for rank in RANKS)


def rules_of(preset="vegas", **changes):
    return PRESETS[preset].with_rules(changes)


def facing(hand, dealer, preset="vegas", unseen=None, **changes):
    return situation(values(hand), values(dealer), preset, rules_of(preset, **changes), unseen)


@cache
def course_of(preset="vegas", **changes):
    return course(PRESETS[preset].game, rules_of(preset, **changes))


def reference_rules(row):
    """Of a row of house_edge.csv."""
    return rules_of(
        decks=row["decks"],
        hit_soft_17=row["soft17"] == "H17",
        double_on={"any2": "any", "hard10-11": "10-11"}[row["double_on"]],
        double_after_split=row["double_after_split"] == "yes",
        max_hands=row["max_split_hands"],
        resplit_aces=row["resplit_aces"] == "yes",
        hit_split_aces=row["hit_split_aces"] == "yes",
        surrender=row["surrender"] == "late",
        blackjack_pays=row["blackjack_pays"],
        hole_card="peek" if row["hole_card"] == "peek" else "none",
        penetration=0,
    )


def simulated(*arguments, **options):
    # Late, because it brings numpy, and the benchmark times that import.
    from upcard.strategy.simulation.run import simulate

    return reduce(Tally.followed_by, simulate(*arguments, **options))


def shoe_starting(cards, decks):
    top, rest = parse_cards(cards), list(UNSHUFFLED) * decks
    for card in top:
        rest.remove(card)
    return Shoe.of(top + rest)


class Dealt:
    """A round in play, with a bet of 10 chips on each seat."""

    def __init__(self, shoe, preset="vegas", seats=1, chips=1000, **changes):
        self.preset, self.rules = preset, rules_of(preset, **changes)
        self.game = PRESETS[preset].game
        if isinstance(shoe, str):
            shoe = shoe_starting(shoe, self.rules.decks)
        boxes = {seat: Box.betting(100, 10 * chips) for seat in range(seats)}
        start = Round(Stage.PLAYING, boxes)
        self.felt = Felt(self.rules, start, shoe.swept(), Random(0), self.game.read)
        self.game.deal(self.felt)

    @property
    def asked(self):
        """The first seat with a decision, if any."""
        round = self.felt.round()
        return next((s for s in round.boxes if self.game.offered(self.rules, round, s)), None)

    @property
    def sight(self):
        return sight(self.game, self.rules, self.felt.round(), self.felt.shoe, self.asked)

    def play(self, actions):
        for action in actions.split():
            assert action in self.sight.actions
            self.game.act(self.felt, self.asked, Action(action))
        return self


def decisions(preset, choose, rounds, seed=0, seats=3, **changes):
    """Plays real rounds through real shoes, and yields the round at each decision."""
    rules, rng, shoe = rules_of(preset, **changes), Random(seed), None
    for _ in range(rounds):
        if shoe is None or shoe.is_spent(rules.penetration):
            shoe = Shoe.shuffled(PRESETS[preset].game.deck, rules.decks, rng)
        dealt = Dealt(shoe, preset, seats, **changes)
        while dealt.asked is not None:
            yield dealt
            dealt.play(choose(dealt.sight))
        shoe = dealt.felt.shoe
