"""The operator's token and the members' passphrase."""

import hashlib
import hmac
import unicodedata

from upcard.protocol.text import plain_digits

SHORTEST_ADMIN_TOKEN = 16


class ClubSecrets:
    """It keeps only digests, which are all of one length, and compares them in constant time."""

    def __init__(self, admin_token: str | None = None, passphrase: str | None = None) -> None:
        self._admin_token = _digest(admin_token.strip()) if admin_token else b""
        self._passphrase = _digest(_as_spoken(passphrase)) if passphrase else b""

    @property
    def has_operator(self) -> bool:
        return bool(self._admin_token)

    @property
    def members_only(self) -> bool:
        return bool(self._passphrase)

    def is_admin_token(self, given: str) -> bool:
        return hmac.compare_digest(_digest(given), self._admin_token)

    def is_passphrase(self, typed: str) -> bool:
        return hmac.compare_digest(_digest(_as_spoken(typed)), self._passphrase)


def _as_spoken(passphrase: str) -> str:
    """Without letter case or spaces. Phones turn straight quotes into curly ones."""
    words = unicodedata.normalize("NFKC", plain_digits(passphrase)).casefold().split()
    return "".join(words).translate(str.maketrans("\u2018\u2019\u201c\u201d", "''\"\""))


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()
