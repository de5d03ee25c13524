"""The keys in a table's links, and where a replaced one leads."""

import re
from base64 import urlsafe_b64encode
from random import Random

from msgspec import Struct

KEY = re.compile(r"[\w-]{22}", re.ASCII)


def new_key(rng: Random) -> str:
    """128 random bits."""
    return urlsafe_b64encode(rng.randbytes(16)).decode().rstrip("=")


class KeyPair(Struct, frozen=True, gc=False):
    key: str
    watch_key: str


class Keyring(Struct, frozen=True, gc=False):
    current: KeyPair
    replaced: tuple[KeyPair, ...]
    # The players whom a replaced key still lets in.
    insiders: tuple[str, ...]

    def follow(self, key: str, player_id: str | None) -> str | None:
        """The current key that this one stands for, if any. A watch key stays a watch key."""
        if key in (self.current.key, self.current.watch_key):
            return key
        if player_id in self.insiders:
            for old in self.replaced:
                if key in (old.key, old.watch_key):
                    return self.current.key if key == old.key else self.current.watch_key
        return None

    def filed(self) -> tuple[str, ...]:
        """The names under which a store finds the table, with the play key first."""
        old = (key for pair in self.replaced for key in (pair.key, pair.watch_key))
        return self.current.key, self.current.watch_key, *map(as_replaced, old)


def as_replaced(key: str) -> str:
    """A replaced key is filed under another name, so that no lookup takes it for a live one."""
    return f"was-{key}"
