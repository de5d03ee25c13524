"""What /metrics shows of this node."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)

tables = Gauge("upcard_tables", "Tables whose actor runs on this node")
sockets = Gauge("upcard_sockets", "Open WebSockets")
tasks = Gauge("upcard_tasks", "Tasks on the event loop")
moves = Counter("upcard_moves", "Commands applied and stored")
refusals = Counter("upcard_refusals", "Refusals given", ["code"])
takeovers = Counter("upcard_takeovers", "Tables taken over from a node that was lost")
store_outages = Counter("upcard_store_outages", "Times that this node lost its place in the store")
commit_seconds = Histogram("upcard_commit_seconds", "Time to commit a change", buckets=_SECONDS)
loop_lag_seconds = Histogram("upcard_loop_lag_seconds", "Lateness of a timer", buckets=_SECONDS)
