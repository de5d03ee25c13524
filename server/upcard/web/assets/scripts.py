"""The client's modules, joined into one file for each folder.

Over HTTP/1.1 a browser fetches six files at a time, so a page of 70 modules waits for a dozen round
trips. Here each module becomes a function in its folder's `all.js`. Its own address then gives a
few lines that fetch the folders which it needs, run it once, and export its names. So `import()`
and `<script>` work as they do on the plain files.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

from rjsmin import jsmin

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` are by path, such as `table/main.js`."""
        self._sources = sources
        imports = {
            path: [_beside(path, relative) for _, relative in _IMPORT.findall(source)]
            for path, source in sources.items()
        }
        # By module: the folders' files that must be there before it runs. A cycle raises.
        self.needs: dict[str, set[str]] = {}
        for path in TopologicalSorter(imports).static_order():
            self.needs[path] = {_beside(path, "all.js")}.union(
                *(self.needs[one] for one in imports[path])
            )

    def files(self) -> dict[str, str]:
        folders: dict[str, str] = defaultdict(lambda: "const modules=globalThis.upcard??={};")
        for path in self._sources:
            folders[_beside(path, "all.js")] += self._as_function(path)
        return folders | {path: self._loader(path) for path in self._sources}

    def _as_function(self, path: str) -> str:
        def run_instead(found: re.Match[str]) -> str:
            names = found[1].replace(" as ", ":")
            return f'const {{{names}}} = modules["{_beside(path, found[2])}"]();'

        body = _EXPORT.sub("", _IMPORT.sub(run_instead, self._sources[path]))
        if other := _ANY_OTHER.search(body):
            raise ValueError(f"{path} may import and export only by name, and not: {other[0]}")
        # The function's last act is to replace itself with one that only gives the exports.
        minified: str = jsmin(
            f'modules["{path}"] = () => {{ {body}\n const exports = {{{self._exports(path)}}};'
            f'modules["{path}"] = () => exports; return exports; }};'
        )
        return minified

    def _loader(self, path: str) -> str:
        up = "../" * path.count("/")
        fetches = "".join(f'import"{up}{needed}";' for needed in sorted(self.needs[path]))
        return f'{fetches}export const{{{self._exports(path)}}}=upcard["{path}"]();'

    def _exports(self, path: str) -> str:
        return ",".join(_EXPORT.findall(self._sources[path]))


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(path, "..", relative))
