"""Whatever record a page can hold, the server takes."""

import json
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from tests.support.javascript import evaluate
from tests.support.mutations import mutated
from tests.support.progress import LEARNT, put, stored
from upcard.services.progress import PROGRESS_BYTES, read_request

SALVAGE = """async (found) => {
  const { salvage } = await import("./learn/progress/salvage.js");
  return found.map(salvage);
}"""
ITEM_NAMES = """async (courses) => {
  const { indexPlays, itemsByRow } = await import("./learn/strategy/items.js");
  const items = courses.flatMap((course) => {
    const chart = itemsByRow(course).flat();
    return [...chart, ...indexPlays(course, chart).flat()];
  });
  return [...new Set(items.map(({ name }) => name))];
}"""
SWITCHES = "hit_soft_17", "surrender", "double_after_split"
OTHER_RULES = {"double_on": "10-11"}, {"double_on": "none"}, {"max_hands": 1}, {"hole_card": "none"}


def test_the_largest_is_stored(server):
    """Each list and name is as long as it may be or longer, before the page cuts it to size."""
    stamp, figure = 9_999_999_000, -999_999.999
    names = [f"{number:x>32}" for number in range(1100)]
    day = {
        "devices": {f"{number:x>6}": [99_998.9, 99_999] for number in range(9)},
        "figures": {"cost": [stamp, figure], "pace": [stamp, figure]},
    }
    (record,) = evaluate(
        SALVAGE,
        [
            {
                "answers": {
                    name: [[stamp + second, 1, stamp] for second in range(9)]
                    for name in names[:999]
                },
                "days": {f"{year}-12-30": day for year in range(2000, 2500)},
                "bests": dict.fromkeys(names, figure),
                "choices": dict.fromkeys(names, (stamp, f'"{"語" * 998}"')),
                "lessons": names,
            }
        ],
    )
    ann = server.player("Ann")
    response = put(ann, record)
    assert (response.status_code, stored(ann)) == (200, record)
    assert PROGRESS_BYTES * 0.7 < len(response.request.content) < PROGRESS_BYTES * 0.9


def test_so_is_what_is_left_of_a_damaged_one():
    rng, found = Random(1), []
    while len(found) < 1000:
        with suppress(ValueError, RecursionError):
            damaged = json.loads(mutated(LEARNT, rng))
            found.append(json.loads(json.dumps(damaged, allow_nan=False)))
    salvaged = evaluate(SALVAGE, found)
    for record in salvaged:
        read_request(json.dumps({"revision": "", "record": record}).encode())
    assert sum(record != LEARNT for record in salvaged) > 300


@pytest.mark.long
def test_the_hands_of_many_rules_all_fit_in_one_record(server):
    games = [
        {"preset": one["preset"]}
        for one in server.http.get("/api/presets").json()["presets"]
        if one["has_chart"]
    ]
    for decks, *switches in product((1, 2, 8), *[(True, False)] * len(SWITCHES)):
        rules = dict(zip(SWITCHES, switches, strict=True), decks=decks)
        games.append({"preset": "vegas", "rules": rules})
    for decks, rule in product((1, 8), OTHER_RULES):
        games.append({"preset": "vegas", "rules": rule | {"decks": decks}})
    courses = [server.stranger().post("/api/course", **game) for game in games]
    names = evaluate(ITEM_NAMES, courses)
    record = {"answers": dict.fromkeys(names, ((1, 1, 0),))}
    (kept,) = evaluate(SALVAGE, [record])
    assert set(kept["answers"]) == set(names)
