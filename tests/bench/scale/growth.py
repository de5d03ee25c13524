"""Whether a move costs more with more tables, or at an older one."""

from contextlib import ExitStack
from functools import partial

from tests.bench.figures import in_turns
from tests.bench.load import Load
from tests.bench.servers import upcard

# Enough that the server has loaded all its code and made all that it needs only once.
_FIRST_TABLES = 10


def more_tables(quick):
    counts, seconds = ((20, 200), 1) if quick else ((100, 1_000), 2)
    memory, loads = {}, {}
    with ExitStack() as started:
        for count in counts:
            load = started.enter_context(Load(started.enter_context(upcard())))
            load.open(_FIRST_TABLES)
            load.play(rounds=5)
            memory[str(count)] = load.kb_per_added_socket(count)
            loads[str(count)] = load
        for load in loads.values():
            load.scatter()
        plays = {count: partial(load.saturate, seconds) for count, load in loads.items()}
        costs = in_turns(5, **plays)
    return {count: costs[count] | {"kb_per_socket": memory[count]} for count in costs}


def more_rounds(quick):
    """Heads-up and unwatched, so that the rounds pass quickly and growth has little to hide in."""
    rounds = 1_000 if quick else 10_000
    with upcard() as server, ExitStack() as started:
        server.redis.set_fsync("everysec")
        old, new = (started.enter_context(Load(server, players=1, spectators=0)) for _ in range(2))
        old.open(1)
        by_round = []
        for tenth in range(1, 11):
            cost = old.play(rounds // 10)["server_us_per_move"]
            by_round.append(
                {
                    "round": tenth * rounds // 10,
                    "server_us_per_move": cost,
                    "resident_mb": server.memory() / 1e6,
                    "redis_mb": server.redis_memory() / 1e6,
                }
            )
        new.open(1)
        costs = in_turns(5, new=partial(new.play, 200), old=partial(old.play, 200))
    return costs | {"by_round": by_round}
