"""Upcard beside its peers, under the same load."""

import sys
from contextlib import ExitStack
from functools import partial
from math import ceil

from tests.bench.figures import in_turns, rounded, with_spread
from tests.bench.load import SOCKETS, Load
from tests.bench.processes import resident_bytes
from tests.bench.servers import peer, saving_peer, upcard

CONTENDERS = {
    "upcard": upcard,
    "colyseus": partial(peer, "colyseus"),
    "colyseus_saving": partial(saving_peer, "colyseus"),
    "boardgame_io": partial(peer, "boardgame-io"),
}
PEERS = ("colyseus", "colyseus_saving", "boardgame_io")
PARTS = ("cpu", "latency", "memory")
TURN_SECONDS = 1


def measure(options):
    runs = [{name: {} for name in options.servers} for _ in range(options.repeats)]
    if "cpu" in options.parts:
        _take_turns_at_cpu(runs, options)
    if {"latency", "memory"} & set(options.parts):
        for number, run in enumerate(runs):
            for name in _rotated(options.servers, number):
                run[name] |= _trial_alone(name, options)
            _say(run)
    # The machine drifts, so ours is divided by theirs within each run.
    return with_spread([_ratios(run) | run for run in runs])


def _take_turns_at_cpu(runs, options):
    """The machine's speed can halve within seconds, so the turns are short."""
    with ExitStack() as running:
        # All start before any table opens, since a peer's first start can take minutes.
        servers = {name: running.enter_context(CONTENDERS[name]()) for name in options.servers}
        loads = {}
        for name, server in servers.items():
            loads[name] = running.enter_context(Load(server))
            loads[name].open(options.tables)
            loads[name].saturate(options.warm_up)
        for number, run in enumerate(runs):
            turn = {
                name: partial(loads[name].saturate, TURN_SECONDS)
                for name in _rotated(options.servers, number)
            }
            for name, cpu in in_turns(ceil(options.seconds / TURN_SECONDS), **turn).items():
                run[name]["cpu"] = cpu
            _say(run)


def _trial_alone(name, options):
    """Even an idle server's pings would show in another's p99. `latency` is on `everysec`."""
    with CONTENDERS[name]() as server, Load(server) as load:
        figures, idle = {}, resident_bytes(server.pid)
        load.open(options.tables)
        load.saturate(options.warm_up)
        if "latency" in options.parts:
            if server.redis:
                figures["latency_always"] = load.pace(options.seconds, options.rate)
                server.redis.set_fsync("everysec")
            figures["latency"] = load.pace(options.seconds, options.rate)
        if "memory" in options.parts:
            in_play = resident_bytes(server.pid)
            more_tables = int(options.tables * (2.5 if options.quick else 3))
            figures["memory"] = {
                "resident_mb": in_play / 1e6,
                "uncollected_kb_per_socket": (in_play - idle) / (options.tables * SOCKETS) / 1e3,
                "kb_per_socket": load.kb_per_added_socket(more_tables),
            }
        return figures


def _rotated(names, by):
    by %= len(names)
    return names[by:] + names[:by]


def _say(run):
    for name, figures in run.items():
        print(f"{name}: {_in_brief(figures)}", file=sys.stderr, flush=True)


def _headlines(figures):
    """The one latency of a peer with no Redis stands against both of ours."""
    places = {
        "cpu": ("cpu", "server_us_per_move"),
        "redis_cpu": ("cpu", "redis_us_per_move"),
        "bytes": ("cpu", "bytes_per_move"),
        "p50_always": ("latency_always" if "latency_always" in figures else "latency", "p50_ms"),
        "p99": ("latency", "p99_ms"),
        "p99_always": ("latency_always" if "latency_always" in figures else "latency", "p99_ms"),
        "memory": ("memory", "kb_per_socket"),
        "uncollected_memory": ("memory", "uncollected_kb_per_socket"),
    }
    return {
        name: figures[part][key]
        for name, (part, key) in places.items()
        if key in figures.get(part, {})
    }


def _ratios(run):
    if "upcard" not in run:
        return {}
    return {
        f"{name}_vs_{peer_name}": ours / _headlines(run[peer_name])[name]
        for name, ours in _headlines(run["upcard"]).items()
        for peer_name in PEERS
        if peer_name in run and name in _headlines(run[peer_name])
    }


def _in_brief(figures):
    brief = _headlines(figures)
    brief |= {name: value for name, value in figures.get("cpu", {}).items() if "busy" in name}
    return ", ".join(f"{name} {value}" for name, value in rounded(brief).items())
