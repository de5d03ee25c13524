"""What /metrics shows of this node."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)


class _Work(Collector):
    """Counted for every move, so without the locks that the library's own metrics take."""

    def __init__(self) -> None:
        self.moves = 0
        self._commits = [0] * (len(_SECONDS) + 1)
        self._commit_seconds = 0.0

    def time_commit(self, seconds: float) -> None:
        self._commits[bisect_left(_SECONDS, seconds)] += 1
        self._commit_seconds += seconds

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily("upcard_moves", "Commands applied and stored", self.moves)
        bounds = [*(str(float(bound)) for bound in _SECONDS), "+Inf"]
        buckets = list(zip(bounds, accumulate(self._commits), strict=True))
        yield HistogramMetricFamily(
            "upcard_commit_seconds", "Time to commit a change", buckets, self._commit_seconds
        )


work = _Work()
REGISTRY.register(work)
tables = Gauge("upcard_tables", "Tables whose actor runs on this node")
sockets = Gauge("upcard_sockets", "Open WebSockets")
tasks = Gauge("upcard_tasks", "Tasks on the event loop")
refusals = Counter("upcard_refusals", "Refusals given", ["code"])
takeovers = Counter("upcard_takeovers", "Tables taken over from a node that was lost")
store_outages = Counter("upcard_store_outages", "Times that this node lost its place in the store")
loop_lag_seconds = Histogram("upcard_loop_lag_seconds", "Lateness of a timer", buckets=_SECONDS)


def refusals_by_code() -> dict[str, int]:
    samples = (sample for family in refusals.collect() for sample in family.samples)
    return {one.labels["code"]: int(one.value) for one in samples if one.name.endswith("_total")}
