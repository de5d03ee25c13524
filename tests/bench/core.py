"""The cost of a move in the pure core, at a five-seat `vegas` table."""

import statistics
import time
from random import Random

from tests.support.tables import Game, player
from upcard.protocol.reading import read_command
from upcard.table.commands.apply import apply

NAMES = ["A", "B", "C", "D", "E"]


def next_move(view):
    if view.turn:
        total = view.seats[view.turn.seat].hands[view.turn.hand].total
        liked = [
            "split",
            "double" if total in (10, 11) else "",
            "hit" if total < 17 else "",
            "stand",
        ]
        verb = next(verb for verb in liked if verb in view.turn.actions)
        return view.turn.seat, {"do": verb, "turn": view.turn.id}
    for seat in view.seats:
        for verb in ("ready", "decline"):
            if verb in seat.actions:
                return seat.seat, {"do": verb, "round": view.round}
    raise AssertionError("nobody has a move")


def microseconds_per_move(moves=20_000):
    """Records a game, then times five replays of its commands through `apply`."""
    game = Game(" ".join(NAMES), preset="vegas", rules={"starting_chips": 10**9})
    for name in NAMES:
        game.do(name, "bet", amount=10)
    first, rng, script = game.table, Random(1), []
    for _ in range(moves):
        seat, fields = next_move(game.view)
        script.append((player(NAMES[seat]), read_command(fields)))
        game.table = apply(game.table, *script[-1], 0, rng).table

    timings = []
    for _ in range(5):
        table, rng, started = first, Random(1), time.process_time()
        for who, command in script:
            table = apply(table, who, command, 0, rng).table
        timings.append((time.process_time() - started) / moves * 1e6)
    return statistics.median(timings)


if __name__ == "__main__":
    print(f"{microseconds_per_move():.1f} µs a move")
