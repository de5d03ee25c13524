from collections import Counter

from tests.support.servers.server import ROOT

SERVER = ROOT / "server/upcard"
MODULES = [path for path in SERVER.rglob("*.py") if not path.name.startswith("__")]


def test_no_folder_but_the_commands_is_crowded():
    sizes = Counter(path.parent for path in [*MODULES, *(ROOT / "client").rglob("*.js")])
    assert [folder.name for folder, size in sizes.items() if size > 16] == ["cli"]
