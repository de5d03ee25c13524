from urllib.parse import urlencode

from upcard.protocol.bodies import Evenings
from upcard.remote.links import read_link
from upcard.remote.requests import request

# A full page of the most crowded evenings is about 2 MB.
_MOST_BYTES = 8 << 20


async def evenings(link: str, *, before: int | None = None, limit: int = 20) -> Evenings:
    """A table's finished evenings, newest first, and its season. The table may be closed."""
    root, key = read_link(link)
    query = urlencode({"limit": limit} | ({} if before is None else {"before": before}))
    path = f"/api/tables/{key}/evenings?{query}"
    return await request(root, path, None, None, Evenings, _MOST_BYTES)
