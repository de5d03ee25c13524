"""The peers and the Node that they need, installed when a comparison first asks for them."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

BENCH = Path(__file__).parent
KEPT = BENCH.parents[1] / ".bench"
NODE = 22


@cache
def node_for_peers():
    node = _find_node()
    lock, stamp = (BENCH / "package-lock.json").read_bytes(), BENCH / "node_modules/.installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        path = f"{node.parent}{os.pathsep}{os.environ['PATH']}"
        _install("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", PATH=path)
        stamp.write_bytes(lock)
    return node


def _find_node():
    if subprocess.check_output(["node", "--version"], text=True).startswith(f"v{NODE}."):
        return Path(shutil.which("node"))
    prefix = KEPT / "node"
    if not (prefix / "bin/node").exists():
        conda = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
        if conda is None:
            sys.exit(f"The peers need Node {NODE}. Put it on PATH, or install micromamba.")
        channel = "--override-channels", "--channel", "conda-forge"
        _install(conda, "create", "--yes", "--prefix", prefix, *channel, f"nodejs={NODE}")
    return prefix / "bin/node"


def _install(*command, **environment):
    print(f"Installing with {command[0]}...", file=sys.stderr)
    environment = os.environ | environment
    subprocess.run([*command, "--quiet"], cwd=BENCH, env=environment, stdout=sys.stderr, check=True)
