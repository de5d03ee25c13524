"""The browser client's files, read and compressed once."""

import gzip
import hashlib
import html
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_BLANK = re.compile(r"{{(\w+)}}")


class Asset(Struct, frozen=True):
    media_type: str
    plain: bytes
    gzipped: bytes


class ClientFiles:
    def __init__(self) -> None:
        package = Path(__file__).parents[1]
        # A wheel holds the client inside the package; a checkout holds it beside server/.
        installed = package / "client"
        folder = installed if installed.is_dir() else package.parents[1] / "client"
        self.assets: dict[str, Asset] = {}
        self._pages: dict[str, str] = {}
        digest = hashlib.sha256()
        for path in sorted(folder.rglob("*.*")):
            name, content = path.relative_to(folder).as_posix(), path.read_bytes()
            digest.update(name.encode() + content)
            if path.suffix == ".html":
                self._pages[name] = content.decode()
            elif media_type := _MEDIA_TYPES.get(path.suffix):
                self.assets[name] = Asset(media_type, content, gzip.compress(content, mtime=0))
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
