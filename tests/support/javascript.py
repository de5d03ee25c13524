"""Runs the client's pure modules in Node, on data that Python has made."""

import json
import subprocess

from tests.support.servers.server import ROOT

_PROGRAM = """
import {{ json }} from "node:stream/consumers";
import "../tests/client/english.js";
console.log(JSON.stringify(await ({function})(await json(process.stdin))));
"""


def evaluate(function, argument):
    """What a JavaScript function gives. It imports by paths such as `./fairness/verdict.js`."""
    run = subprocess.run(
        ["node", "--input-type=module", "--eval", _PROGRAM.format(function=function)],
        input=json.dumps(argument),
        cwd=ROOT / "client",
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def verdicts(cases):
    """The page's verdict on each of `{name: (shoe, rounds, testimony)}`."""
    judge_each = """async (cases) => {
      const { judge } = await import("./fairness/verdict.js");
      return cases.map((evidence) => judge(...evidence));
    }"""
    return dict(zip(cases, evaluate(judge_each, list(cases.values())), strict=True))
