"""The browser client's files, as scripts/build made them, read and compressed once."""

import hashlib
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

import deflate
from msgspec import Struct

from upcard.web.assets.page_words import PageWords
from upcard.words.languages import TAGS, Language, language, name_of, source

_BUILT = Path(__file__).with_name("built")
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_BLANK = re.compile(r"{{([\w-]+)}}")


class Asset(Struct, frozen=True):
    media_type: str
    plain: bytes
    gzipped: bytes

    @staticmethod
    def of(media_type: str, plain: bytes) -> "Asset":
        """libdeflate packs 3% tighter than zlib, which leaves room in the weight budgets."""
        return Asset(media_type, plain, bytes(deflate.gzip_compress(plain, 10)))


class ClientFiles:
    def __init__(self) -> None:
        self.assets: dict[str, Asset] = {}
        self._pages: dict[str, str] = {}
        digest = hashlib.sha256()
        for name in sorted(path.relative_to(_BUILT).as_posix() for path in _BUILT.rglob("*.*")):
            content = (_BUILT / name).read_bytes()
            digest.update(name.encode() + content)
            if name.endswith(".html"):
                self._pages[name] = content.decode()
            elif media_type := _MEDIA_TYPES.get(Path(name).suffix):
                self.assets[name] = Asset.of(media_type, content)
        for tag in TAGS:
            digest.update(source(tag).encode())
        self._names = json.dumps({tag: name_of(tag) for tag in TAGS}, ensure_ascii=False)
        self._words = PageWords({name: asset.plain for name, asset in self.assets.items()})
        self._excerpts: dict[str, Asset] = {}
        # Part of every asset's address, so that browsers may keep assets for ever.
        self.version = digest.hexdigest()[:12]

    def asset(self, name: str) -> Asset | None:
        tag, _, part = name.removeprefix("words/").partition(".")
        excerpt = {"ftl": self._words.the_rest, "host.ftl": self._words.for_hosts}.get(part)
        if not name.startswith("words/") or tag not in TAGS or excerpt is None:
            return self.assets.get(name)
        if name not in self._excerpts:
            fluent = excerpt(language(tag)).encode()
            self._excerpts[name] = Asset.of("text/plain", fluent)
        return self._excerpts[name]

    def page(
        self, name: str, depth: int, base_url: str, language: Language, facts: Mapping[str, str]
    ) -> str:
        """A page for an address `depth` folders below the root. Relative links work via proxies."""
        root, static = "../" * depth or "./", f"static/{self.version}/"
        blanks = {
            "root": root,
            "static": root + static,
            "version": self.version,
            # A chat program takes only a whole address.
            "preview": f"{base_url}/{static}art/preview.png",
            "lang": language.tag,
            "languages": self._names,
            **facts,
        }

        def filled(blank: re.Match[str]) -> str:
            key = blank[1]
            if key == "words":
                return html.escape(self._words.first(name, language), quote=False)
            return html.escape(blanks[key] if key in blanks else language.format(key, facts))

        # In one pass, so that a blank in someone's words stays as it is.
        return _BLANK.sub(filled, self._pages[name])
