"""Promise what has been added to the public surface. A promise goes only with an upgrade step."""

import subprocess
import sys

from tests.support.servers.server import ROOT
from tests.surface.facts import SNAPSHOT, present, promised

before, now = promised(), present()
has_a_step = subprocess.run(
    ["git", "diff", "--quiet", "HEAD", "CHANGELOG.md"], cwd=ROOT, check=False
)
if before - now and not has_a_step.returncode:
    sys.exit(
        "\n".join(["First add the upgrade step for these to CHANGELOG.md:", *sorted(before - now)])
    )
SNAPSHOT.write_text("".join(f"{fact}\n" for fact in sorted(now)), encoding="utf-8")
changes = [*(f"+ {fact}" for fact in now - before), *(f"- {fact}" for fact in before - now)]
print(*sorted(changes) or ["Nothing has changed."], sep="\n")
