"""The shape that docs/architecture.md promises."""

import ast
import re
from collections import Counter, defaultdict

from tests.support.servers.server import ROOT

SERVER = ROOT / "server/upcard"
MODULES = [path for path in SERVER.rglob("*.py") if not path.name.startswith("__")]


def test_no_folder_but_the_commands_is_crowded():
    sizes = Counter(path.parent for path in [*MODULES, *(ROOT / "client").rglob("*.js")])
    assert [folder.name for folder, size in sizes.items() if size > 16] == ["cli"]


def test_only_the_two_stores_have_modules_of_one_name():
    packages = defaultdict(list)
    for path in MODULES:
        packages[path.name].append(path.relative_to(SERVER).parts[0])
    assert {name for name, of in packages.items() if len(of) > 1 and set(of) != {"store"}} == set()


def test_each_function_on_a_hits_way_is_called_from_one_before_it():
    page = (ROOT / "docs/architecture.md").read_text()
    steps = re.findall(r"^\| \d+ \| `(?:\w+\.)?(\w+)` \| `(.+?)` \|", page, re.MULTILINE)
    assert len(steps) == 12
    # The actor's own task takes over from the mailbox.
    reached = {steps[0][0], "_run_commands"}
    for name, path in steps:
        assert name in reached
        reached |= calls_from(name, ast.parse((SERVER / path).read_text()))


def calls_from(name, module):
    """By that function, and by the private ones of its file that it calls."""
    functions = {
        node.name: node
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    }

    def calls(function):
        callees = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
        return {getattr(callee, "attr", None) or getattr(callee, "id", "") for callee in callees}

    direct = calls(functions[name])
    return direct.union(*(calls(functions[one]) for one in direct & functions.keys()))
