"""The browser client's files, read, joined and compressed once."""

import gzip
import hashlib
import html
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from upcard.web.assets.scripts import Scripts
from upcard.web.assets.sheets import joined_sheets

_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_SCRIPT = re.compile(r'<script type="module" src="{{static}}(.+?)"')
_BLANK = re.compile(r"{{(\w+)}}")


class Asset(Struct, frozen=True):
    media_type: str
    plain: bytes
    gzipped: bytes


class ClientFiles:
    def __init__(self) -> None:
        sources = _read_the_folder()
        digest = hashlib.sha256()
        scripts = Scripts(_texts(sources, ".js"))
        joined = scripts.files() | joined_sheets(_texts(sources, ".css"))
        self.assets: dict[str, Asset] = {}
        for name, content in (
            sources | {name: one.encode() for name, one in joined.items()}
        ).items():
            digest.update(name.encode() + content)
            if media_type := _MEDIA_TYPES.get(Path(name).suffix):
                self.assets[name] = Asset(media_type, content, gzip.compress(content, mtime=0))
        self._pages = {
            name: _with_preloads(page, scripts) for name, page in _texts(sources, ".html").items()
        }
        # Part of every asset's address, so that browsers may keep assets for ever.
        self.version = digest.hexdigest()[:12]

    def page(self, name: str, depth: int, base_url: str, words: Mapping[str, str]) -> str:
        """A page for an address `depth` folders below the root. Relative links work via proxies."""
        root, static = "../" * depth or "./", f"static/{self.version}/"
        blanks = {
            "root": root,
            "static": root + static,
            "version": self.version,
            # A chat program takes only a whole address.
            "preview": f"{base_url}/{static}art/preview.png",
            **words,
        }
        # In one pass, so that a blank in someone's words stays as it is.
        return _BLANK.sub(lambda blank: html.escape(blanks[blank[1]]), self._pages[name])


def _read_the_folder() -> dict[str, bytes]:
    package = Path(__file__).parents[2]
    # A wheel holds the client inside the package; a checkout holds it beside server/.
    installed = package / "client"
    folder = installed if installed.is_dir() else package.parents[1] / "client"
    paths = sorted(folder.rglob("*.*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _texts(sources: Mapping[str, bytes], suffix: str) -> dict[str, str]:
    """A checkout on Windows may have other line ends."""
    return {
        name: content.decode().replace("\r\n", "\n")
        for name, content in sources.items()
        if name.endswith(suffix)
    }


def _with_preloads(page: str, scripts: Scripts) -> str:
    """So that a script's joined files are fetched with it, and not after it."""

    def preloaded(tag: re.Match[str]) -> str:
        link = '<link rel="modulepreload" href="{{static}}%s">\n'
        return "".join(link % needed for needed in scripts.needs(tag[1])) + tag[0]

    return _SCRIPT.sub(preloaded, page)
