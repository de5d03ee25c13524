"""How much of the client a browser can be made to fetch."""

import gzip
import posixpath
import re

from tests.support.servers.server import ROOT
from upcard.web.assets.client_files import ClientFiles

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
            for relative in re.findall(r'import\(?"([^"]+)"', client.assets[name].plain.decode()):
                wanted.append(posixpath.normpath(posixpath.join(name, "..", relative)))
    return weights
