"""A learner's progress, as the page would send it."""

ROUTE = "/api/me/progress"
EMPTY = {"version": 1, "answers": {}, "days": {}, "bests": {}, "choices": {}, "lessons": []}
LEARNT = EMPTY | {
    "answers": {"hard 16 T H": [[1798600000, 0, 0], [1798600001, 1, 1]]},
    "days": {
        "2026-12-30": {"devices": {"k3x9ab": [12.5, 2]}, "figures": {"cost": [1798600001, 1.25]}}
    },
    "bests": {"deck": 31.4},
    "choices": {"rules": [1798600000, '{"preset":"vegas"}']},
    "lessons": ["hard"],
}


def with_items(count):
    """About 150 bytes for each."""
    answers = [[1798600000 + second, second % 2, 0] for second in range(8)]
    return LEARNT | {"answers": {f"item {number:05}": answers for number in range(count)}}


def put(player, record, revision=None):
    """In place of what is stored now, unless a revision is given. Gives the response."""
    revision = revision or player.get(ROUTE)["revision"]
    return player.request("PUT", ROUTE, json={"revision": revision, "record": record})


def stored(player):
    return player.get(ROUTE)["record"]
