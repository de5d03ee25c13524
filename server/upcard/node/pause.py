from collections.abc import Awaitable, Callable

# Awaited between the steps of a long job, so that it gets only its share of the node's time.
Pause = Callable[[], Awaitable[None]]
