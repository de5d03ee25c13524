"""A pure table, driven in the words of the game."""

from random import Random

from tests.support.stacked import stack, tampering
from upcard.cards import parse_cards
from upcard.protocol.bodies import TableRequest
from upcard.protocol.reading import read_command
from upcard.protocol.refusals import Refusal
from upcard.protocol.views import PlayerView
from upcard.table.catalogue import open_table
from upcard.table.commands.apply import apply
from upcard.table.commands.scripted import play_round
from upcard.table.play import housekeeping
from upcard.table.play.turns import turn_id_of
from upcard.table.view import view


def dealt(cards, actions="", preset="vegas", bets=(10,), **rules):
    """The view after one round, as `upcard deal` plays it."""
    return play_round(TableRequest(preset, rules=rules), parse_cards(cards), bets, actions.split())


def hands(seat):
    """Such as "S8 D3 win | H8 C2 None"."""
    return " | ".join(f"{' '.join(hand.cards)} {hand.outcome}" for hand in seat.hands)


def player(name):
    return PlayerView(name.lower(), name)


class Game:
    """Seats `names` in order. The first of them hosts."""

    def __init__(self, names="Ann", seed=0, **options):
        self.names = names.split()
        host = player(self.names[0]) if self.names else None
        self.table = open_table(TableRequest(**options), host, Random(seed))
        self.now = 1000.0
        self.events = []
        self.results = []
        self._stacks = []
        self.history = []
        self.rng = Random(f"after the table was made {seed}")
        self.tamper = lambda cards: stack(cards, self._stacks.pop(0) if self._stacks else "")
        for name in self.names:
            self.do(name, "sit")

    @property
    def view(self):
        return view(self.table)

    def seat(self, name):
        return next((seat for seat in self.view.seats if seat.player.id == name.lower()), None)

    def outcomes(self):
        return " ".join(str(hand.outcome) for seat in self.view.seats for hand in seat.hands)

    def stack(self, cards):
        self._stacks.append(cards)

    def do(self, name, verb, /, **fields):
        seat = self.table.seat_of(name.lower())
        turn = turn_id_of(self.table, seat) if seat else self.table.turn_id
        current = {"round": self.table.round_number, "turn": turn}
        command = read_command({"do": verb, **current, **fields})
        with tampering(self.tamper):
            self.keep(apply(self.table, player(name), command, self.now, self.rng))

    def refused(self, name, verb, /, **fields):
        try:
            self.do(name, verb, **fields)
        except Refusal as refusal:
            return refusal.code
        raise AssertionError(f"{verb} was accepted")

    def deal(self, cards="", bet=None):
        self.stack(cards)
        for name in self.names:
            if bet:
                self.do(name, "bet", amount=bet)
            self.do(name, "ready")

    def play(self, actions):
        """Each action is taken by the first seat that has a turn."""
        for action in actions.split():
            self.do(next(seat.player.id for seat in self.view.seats if seat.turn), action)

    def wait(self, seconds):
        end = self.now + seconds
        while (due := housekeeping.next_deadline(self.table)) <= end:
            self.now = max(self.now, due)
            with tampering(self.tamper):
                self.keep(housekeeping.tick(self.table, self.now, self.rng))
        self.now = end

    def connected(self, names):
        present = {name.lower(): name for name in names.split()}
        self.keep(housekeeping.attend(self.table, present, self.now, self.rng))

    def keep(self, change):
        self.table = change.table
        self.events += change.events
        self.results += change.results
        self.history += change.history
