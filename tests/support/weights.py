"""How much of the client a browser can be made to fetch."""

import gzip
import re

from upcard.web.assets.client_files import ClientFiles
from upcard.words.languages import ENGLISH, language

# What the table page asks for once it is connected.
EXTRAS = re.compile(r"/(extras(\.\w+)?\.js|later\.css|[\w-]+\.ftl)$")
HOSTS_OWN = re.compile(r"/(host\.js|host\.css|[\w-]+\.host\.ftl)$")
_ANY_WORDS = dict.fromkeys(["name", "key", "message", "typed", "tv", "join"], "")
# The large pictures are for chat programs, and for putting the page on a home screen.
_NOT_FOR_A_GUEST = re.compile(r"\b(admin|learn|tv|preview|icon-512)\b|" + HOSTS_OWN.pattern)


def weights_of_an_evening(tag=ENGLISH):
    """Gzipped bytes of all that a guest can come to fetch: lobby, code box, table and extras."""
    client = ClientFiles()
    pages = {
        name: gzip.compress(client.page(name, 0, "", language(tag), _ANY_WORDS).encode())
        for name in ("lobby.html", "code.html", "table.html")
    }
    files = pages | {name: asset.gzipped for name, asset in client.assets.items()}
    files[f"words/{tag}.ftl"] = client.asset(f"words/{tag}.ftl").gzipped
    return {name: len(file) for name, file in files.items() if not _NOT_FOR_A_GUEST.search(name)}


def weights_to_sit_down(guest, url):
    """Gzipped bytes of each file that a stranger gets until seated, with the extras kept back."""
    responses = []
    guest.page.route(EXTRAS, lambda _: None)
    guest.page.on("response", lambda response: responses.append(response))
    guest.page.goto(url, wait_until="commit")
    guest.sit_down("Bo")
    files = {one.url: one for one in responses if "/api/" not in one.url}
    return {url: int(file.headers["content-length"]) for url, file in files.items()}
