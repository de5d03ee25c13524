"""Seeded damage to JSON documents, for fuzzing."""

import json

_ODD_VALUES = [
    *[
        "null",
        "true",
        "false",
        "0",
        "-1",
        "1.5",
        "-0.0",
        "1e308",
        "1e999",
        "1e-999",
        "NaN",
        "[]",
        "{}",
        "[[]]",
        "[null]",
        "9007199254740993",
    ],
    *['""', '" "', r'"\u0000"', r'"\ud800"', '"🂡"', '"a:b"', '"%s{}"', '{"":{"":0}}'],
    *["9" * 30, "-" + "9" * 400, f'"{"x" * 300}"', "[" * 1500 + "]" * 1500],
]
_SLOT = "the odd value goes here"


def mutated(document, rng):
    """Mostly still JSON, so that it gets past the first check."""
    if rng.random() < 0.2:
        return _with_bytes_changed(json.dumps(document).encode(), rng)
    root = [json.loads(json.dumps(document))]
    places = list(_places(root))
    parent, name = rng.choice(places)
    other_parent, other_name = rng.choice(places)
    chance = rng.random()
    if chance < 0.15 and parent is not root:
        del parent[name]
    elif chance < 0.3:
        parent[name] = json.loads(json.dumps(other_parent[other_name]))
    elif chance < 0.4 and isinstance(parent, dict):
        parent[_SLOT] = parent.pop(name)
    else:
        parent[name] = _SLOT
    return json.dumps(root[0]).replace(f'"{_SLOT}"', rng.choice(_ODD_VALUES)).encode()


def _places(parent):
    for name in parent if isinstance(parent, dict) else range(len(parent)):
        yield parent, name
        if isinstance(parent[name], dict | list):
            yield from _places(parent[name])


def _with_bytes_changed(data, rng):
    start = rng.randrange(len(data))
    end = rng.choice([start, start + 1, len(data)])
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[end:]
