"""Links and addresses, as people paste them."""

import ipaddress
import re
from reprlib import repr as shortened
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from upcard.protocol.text import clean
from upcard.remote.errors import BadLink

# A key has 22 characters. Whatever comes after them is no part of it.
_KEY = r"(?a:[\w-]{1,22})"
_BARE_KEY = re.compile(rf"(?a:[^\w/-])*({_KEY})(?a:[^\w/-])*")
_HOST = r"(?:\[[0-9a-f:.]+\]|\w[\w.-]*)(?::\d+)?"
# With no scheme before it, a host must not be the tail of some other address.
_ROOT = rf"(?:(?:https?|wss?)://|(?<![\w/@.:-])){_HOST}(?:/[\w.~%+-]+)*"
# It may stand in a sentence, in quotes or in brackets, and have anything after its key.
_LINK = re.compile(rf"({_ROOT})/+(?:t|tv|ws|api/tables)/({_KEY})", re.IGNORECASE)
# A code is shown as two groups of three, and may be typed in any script. One of the wrong length
# is left for the server to refuse.
_GROUPS = r"\w{3}(?:[ +-]|%20)?\w{3}(?a:(?!/?[\w-]))"
_CODE = rf"{_GROUPS}|(?a:[\w-]{{1,12}}(?!/?[\w-]))"
_JOIN_LINK = re.compile(rf"({_ROOT})/+(?:j/|tv/|j\?code=)({_CODE})", re.IGNORECASE)
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Link(NamedTuple):
    # Normalised, so that each server has one root under which its token is saved.
    root: str
    key: str

    @property
    def url(self) -> str:
        return f"{self.root}/t/{self.key}"


class JoinLink(NamedTuple):
    root: str
    code: str


def read_join_link(pasted: str) -> JoinLink | None:
    found = _JOIN_LINK.search(clean(pasted))
    return JoinLink(_normalised(found[1]), re.sub(r" |\+|%20", "", found[2])) if found else None


def read_link(pasted: str) -> Link:
    found = _LINK.search(clean(pasted))
    if found is None:
        raise BadLink(
            f"{shortened(pasted)} is not a table's link, which looks like https://example.org/t/KEY."
        )
    return Link(_normalised(found[1]), found[2])


def read_root(pasted: str) -> str:
    """The server of an address, or of any of its links."""
    text = clean(pasted)
    if join := read_join_link(text):
        return join.root
    if _LINK.search(text):
        return read_link(text).root
    if not re.fullmatch(_ROOT, text.rstrip("/"), re.IGNORECASE):
        raise BadLink(f"{shortened(pasted)} is not an address like https://example.org.")
    return _normalised(text.rstrip("/"))


def read_key(pasted: str) -> str:
    """The key of a link, or a bare key."""
    bare = _BARE_KEY.fullmatch(pasted)
    return bare[1] if bare else read_link(pasted).key


def _normalised(root: str) -> str:
    try:
        parts = urlsplit(root if "://" in root else f"//{root}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise BadLink(f"{shortened(root)} has no valid host and port.") from None
    scheme = parts.scheme.replace("ws", "http") or _likely_scheme(host, port)
    host = f"[{host}]" if ":" in host else host
    place = host if port in (None, _DEFAULT_PORTS[scheme]) else f"{host}:{port}"
    return f"{scheme}://{place}{quote(parts.path, safe='/%+')}"


def _likely_scheme(host: str, port: int | None) -> str:
    """For a link pasted without one: HTTPS on port 443 or for a public name, else HTTP."""
    if port is not None:
        return "https" if port == _DEFAULT_PORTS["https"] else "http"
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return "https" if "." in host and not host.endswith(".local") else "http"
    return "http"
