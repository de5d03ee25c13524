"""An honest table that plays many rounds, and its history."""

from collections import defaultdict
from functools import partial
from random import Random

from msgspec import to_builtins

from tests.support.clients.contributor import Contributor
from tests.support.tables import Game
from upcard.games.chips import CHIP
from upcard.protocol.history import History, RoundRecord, ShoeRecord
from upcard.table.play.shoes import live_record, shoe_frame
from upcard.words import words_of


class Evening(Game):
    def __init__(self, names="Ann Bo", seed=0, **options):
        self.contributors = defaultdict(partial(Contributor, Random(f"secrets {seed}").randbytes))
        self._choices = Random(seed)
        super().__init__(names, seed, **options)

    @property
    def next_shoe(self):
        return to_builtins(shoe_frame(self.table).next)

    def do(self, name, verb, /, **fields):
        if verb == "sit":
            fields = self.contributors[name].on_sit() | fields
        elif verb == "ready":
            fields = self.contributors[name].on_ready(self.next_shoe) | fields
        super().do(name, verb, **fields)

    def play_rounds(self, count):
        for _ in range(count):
            self._bet_and_deal()
            while self.table.round_in_play:
                seat = self._next_to_move()
                offered = (seat.turn or seat).actions
                liked = [action for action in offered if action == "split"] or offered
                self.do(seat.player.name, str(self._choices.choice(liked)))
        return self

    def _bet_and_deal(self):
        rules = self.table.rules
        wanted = rules.has_chips and rules.min_bet + self._choices.choice([0, 2, 20])
        self.stack("")
        for name in self.names:
            if rules.has_chips:
                if self.table.stack_of(name.lower()) < rules.min_bet * CHIP:
                    self.do(name, "rebuy")
                stack = self.table.stack_of(name.lower()) // CHIP
                self.do(name, "bet", amount=min(wanted, rules.max_bet, stack))
            self.do(name, "ready")

    def _next_to_move(self):
        asked = [seat for seat in self.view.seats if seat.turn or seat.actions]
        return self._choices.choice(asked) if self.table.game.all_at_once else asked[0]

    def download(self):
        rounds = [record for record in self.history if isinstance(record, RoundRecord)]
        shoes = [record for record in self.history if isinstance(record, ShoeRecord)]
        if self.table.has_live_shoe:
            shoes.append(live_record(self.table, self.table.commitment))
        name = self.table.name
        return History(1, str(name), rounds[::-1], shoes[::-1], {}, None, words_of(name=name))
