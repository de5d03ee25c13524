"""The keys in a table's links."""

import re
from base64 import urlsafe_b64encode
from random import Random

KEY = re.compile(r"[\w-]{22}", re.ASCII)


def new_key(rng: Random) -> str:
    """128 random bits."""
    return urlsafe_b64encode(rng.randbytes(16)).decode().rstrip("=")
