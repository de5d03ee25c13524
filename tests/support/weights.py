"""How much of the client a browser can be made to fetch."""

import gzip
import posixpath
import re

from tests.support.servers.server import ROOT
from upcard.web.assets.client_files import ClientFiles

# What the table page asks for once it is connected.
EXTRAS = re.compile(r"/(extras\.js|later\.css)$")
_ANY_WORDS = dict.fromkeys(["name", "message", "typed", "tv", "join"], "")


def client_weights():
    """Gzipped bytes of each page, and of each script, sheet and drawing that one leads to."""
    client, weights, wanted = ClientFiles(), {}, []
    for path in (ROOT / "client").glob("*.html"):
        page = client.page(path.name, 0, "", _ANY_WORDS)
        weights[path.name] = len(gzip.compress(page.encode()))
        wanted += re.findall(r'"\./static/\w+/([^"#]+\.(?:js|css|svg))', page)
    while wanted:
        if (name := wanted.pop()) not in weights:
            weights[name] = len(client.assets[name].gzipped)
            text = client.assets[name].plain.decode()
            wanted += re.findall(r'new URL\("([^"]+)",STATIC\)', text)
            for relative in re.findall(r'import\(?"([^"]+)"', text):
                wanted.append(posixpath.normpath(posixpath.join(name, "..", relative)))
    return weights


def weights_to_sit_down(guest, url):
    """Gzipped bytes of each file that a stranger gets until seated, with the extras kept back."""
    responses = []
    guest.page.route(EXTRAS, lambda _: None)
    guest.page.on("response", lambda response: responses.append(response))
    guest.page.goto(url, wait_until="commit")
    guest.sit_down("Guest")
    files = {one.url: one for one in responses if "/api/" not in one.url}
    return {url: int(file.headers["content-length"]) for url, file in files.items()}
