"""Runs the trainer in Node, on a course that the server's code has made."""

import msgspec

from tests.support.javascript import evaluate

_PROGRAM = """async ([course, given]) => {{
  const {{ Trainer }} = await import("./learn/strategy/trainer.js");
  const {{ DAY, note, practise, seeded }} =
    await import("../tests/client/learn/strategy/learner.js");
  const [random, answers] = [seeded(1), {{}}];
  const trainer = new Trainer(course, random);
  {body}
}}"""


def train(course, body, given=None):
    """What some JavaScript returns. It has a `trainer`, empty `answers`, and what is `given`."""
    return evaluate(_PROGRAM.format(body=body), [msgspec.to_builtins(course), given])


def mornings(course, runs):
    """What `practise` in learner.js gives for each of `runs`."""
    return train(course, "return given.map((run) => practise(course, run))", runs)
