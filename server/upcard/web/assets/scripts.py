"""The client's modules, joined into a few files.

Over HTTP/1.1 a browser fetches six files at a time, so a page of 70 modules waits for a dozen round
trips. Here each module becomes a function in a joined file. Its own address then gives a
few lines that fetch the files which it needs, run it once, and export its names. So `import()`
and `<script>` work as they do on the plain files.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

from rjsmin import jsmin

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'import\("([^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)

_TABLE = "table/main.js"
# Not a module: it runs before any has come.
_EARLY = "table/early.js"
# By folder, the joined file of what other pages use: they must not wait for the table's code.
_APART = {
    "shared": "shared",
    "club": "shared",
    "lobby": "lobby",
    "hosting": "lobby",
    "account": "account",
    "admin": "admin",
    "tv": "tv",
}
_PREAMBLE = jsmin("""
    const modules = globalThis.upcard ??= {};
    const define = (id, run) => { let exports; modules[id] = () => exports ??= run(); };
""")


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` are by path, such as `table/main.js`."""
        self._sources = sources
        # In the joined files a module goes by a number, which saves a kilobyte.
        self._ids = {path: number for number, path in enumerate(sources)}
        imports = {
            path: [_beside(path, relative) for _, relative in _IMPORT.findall(source)]
            for path, source in sources.items()
        }
        # By module: itself, and all that runs before it. A cycle raises.
        self._runs: dict[str, set[str]] = {}
        for path in TopologicalSorter(imports).static_order():
            self._runs[path] = {path}.union(*(self._runs[one] for one in imports[path]))

    def needs(self, path: str) -> list[str]:
        """The joined files that must be there before a module runs."""
        return sorted({self._joined_in(one) for one in self._runs[path]})

    def files(self) -> dict[str, str]:
        files: dict[str, str] = defaultdict(lambda: _PREAMBLE)
        for path, source in self._sources.items():
            if path == _EARLY:
                files[path] = jsmin(source)
            else:
                files[self._joined_in(path)] += self._as_function(path)
                files[path] = self._loader(path)
        return dict(files)

    def _joined_in(self, path: str) -> str:
        if name := _APART.get(path.partition("/")[0]):
            return f"joined/{name}.js"
        return "joined/table.js" if path in self._runs.get(_TABLE, ()) else "joined/later.js"

    def _as_function(self, path: str) -> str:
        def run_instead(found: re.Match[str]) -> str:
            names = found[1].replace(" as ", ":")
            return f"const {{{names}}} = modules[{self._ids[_beside(path, found[2])]}]();"

        def from_joined(found: re.Match[str]) -> str:
            return f'import("../{_beside(path, found[1])}")'

        body = _EXPORT.sub("", _IMPORT.sub(run_instead, self._sources[path]))
        body = _LATE_IMPORT.sub(from_joined, body)
        if other := _ANY_OTHER.search(body):
            raise ValueError(f"{path} may import and export only by name, and not: {other[0]}")
        minified: str = jsmin(
            f"define({self._ids[path]}, () => {{ {body}\n return {{{self._exports(path)}}} }});"
        )
        return minified

    def _loader(self, path: str) -> str:
        up = "../" * path.count("/")
        fetches = "".join(f'import"{up}{needed}";' for needed in self.needs(path))
        return f"{fetches}export const{{{self._exports(path)}}}=upcard[{self._ids[path]}]();"

    def _exports(self, path: str) -> str:
        return ",".join(_EXPORT.findall(self._sources[path]))


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(path, "..", relative))
