"""One closed-loop load on loopback, with the server alone on one core."""

import argparse
import json
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import psutil
import uvloop

from tests.bench.load import PLAYERS, SPECTATORS, LoadedTable, play_all
from tests.support.redis_server import RedisServer
from tests.support.server import Server


async def measure(server, table_count, seconds):
    process = psutil.Process(server.process.pid)
    cores = psutil.Process().cpu_affinity()
    process.cpu_affinity(cores[:1])
    for other in (psutil.Process(), psutil.Process(server.redis.process.pid)):
        other.cpu_affinity(cores[1:] or cores)

    tables = [LoadedTable(server) for _ in range(table_count)]
    memory_before = process.memory_info().rss
    async with AsyncExitStack() as opened:
        for table in tables:
            await table.open(opened)
        await play_all(tables, seconds / 5)
        cpu_before, started = sum(process.cpu_times()[:2]), time.perf_counter()
        latencies = await play_all(tables, seconds)
        cpu, elapsed = sum(process.cpu_times()[:2]) - cpu_before, time.perf_counter() - started
        memory = process.memory_info().rss - memory_before
    return {
        "moves_per_second": round(len(latencies) / elapsed),
        "cpu_us_per_move": round(cpu / len(latencies) * 1e6),
        "p50_ms": round(latencies[len(latencies) // 2] * 1e3, 1),
        "p99_ms": round(latencies[len(latencies) * 99 // 100] * 1e3, 1),
        "kb_per_socket": round(memory / table_count / (PLAYERS + SPECTATORS) / 1e3, 1),
        "rounds": sum(table.state["table"]["round"] - 1 for table in tables),
    }


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder, "redis")) as redis:
        arguments = "--redis", redis.url, "--no-rate-limits"
        shipped = [sys.executable, "-m", "upcard"]
        with Server(Path(folder), arguments, redis=redis, program=shipped) as server:
            print(json.dumps(uvloop.run(measure(server, options.tables, options.seconds))))


main()
