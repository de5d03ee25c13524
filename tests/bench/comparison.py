"""Upcard beside its peers, under the same load."""

import sys
from functools import partial

from tests.bench.figures import rounded, with_spread
from tests.bench.load import SOCKETS, Load
from tests.bench.processes import resident_bytes
from tests.bench.servers import peer, upcard

CONTENDERS = {
    "upcard": upcard,
    "colyseus": partial(peer, "colyseus"),
    "boardgame_io": partial(peer, "boardgame-io"),
}
PEERS = ("colyseus", "boardgame_io")
PARTS = ("cpu", "latency", "memory")


def measure(options):
    runs = [_one_of_each(options, first=repeat) for repeat in range(options.repeats)]
    # The machine drifts, so ours is divided by theirs within each run.
    return with_spread([_ratios(run) | run for run in runs])


def trial(server, options):
    """Every measurement of one server. `latency` is on `everysec` if it has a Redis."""
    figures, idle = {}, resident_bytes(server.pid)
    with Load(server) as load:
        load.open(options.tables)
        load.saturate(options.warm_up)
        if "cpu" in options.parts:
            figures["cpu"] = load.saturate(options.seconds)
        if "latency" in options.parts:
            if server.redis:
                figures["latency_always"] = load.pace(options.seconds, options.rate)
                server.set_fsync("everysec")
            figures["latency"] = load.pace(options.seconds, options.rate)
        if "memory" in options.parts:
            in_play = resident_bytes(server.pid)
            figures["memory"] = {
                "resident_mb": in_play / 1e6,
                "uncollected_kb_per_socket": (in_play - idle) / (options.tables * SOCKETS) / 1e3,
                "kb_per_socket": load.kb_per_added_socket(3 * options.tables),
            }
    return figures


def _one_of_each(options, first):
    names, run = options.servers, {}
    first %= len(names)
    for name in names[first:] + names[:first]:
        with CONTENDERS[name]() as server:
            print(f"{name} (pid {server.pid}): ", end="", file=sys.stderr, flush=True)
            run[name] = trial(server, options)
        print(_in_brief(run[name]), file=sys.stderr)
    return run


def _headlines(figures):
    """A peer has no Redis, so its one latency stands against both of ours."""
    places = {
        "cpu": ("cpu", "server_us_per_move"),
        "bytes": ("cpu", "bytes_per_move"),
        "p99": ("latency", "p99_ms"),
        "p99_always": ("latency_always" if "latency_always" in figures else "latency", "p99_ms"),
        "memory": ("memory", "kb_per_socket"),
        "uncollected_memory": ("memory", "uncollected_kb_per_socket"),
    }
    return {name: figures[part][key] for name, (part, key) in places.items() if part in figures}


def _ratios(run):
    if "upcard" not in run:
        return {}
    return {
        f"{name}_vs_{peer_name}": ours / _headlines(run[peer_name])[name]
        for name, ours in _headlines(run["upcard"]).items()
        for peer_name in PEERS
        if peer_name in run
    }


def _in_brief(figures):
    brief = _headlines(figures)
    brief |= {name: value for name, value in figures.get("cpu", {}).items() if "busy" in name}
    return ", ".join(f"{name} {value}" for name, value in rounded(brief).items())
