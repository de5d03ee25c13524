import re
import struct
from urllib.parse import urljoin

import pytest


def size_of(png):
    return struct.unpack(">II", png[16:24])


@pytest.mark.parametrize("page", ["", "t/{key}", "tv/{key}"])
def test_a_page_has_a_preview_and_can_go_on_a_home_screen(server, page):
    url = f"{server.url}/{page.format(**server.player('Ann').host())}"
    html = server.http.get(url).text
    preview = re.search(r'property="og:image" content="(.+?)"', html)[1]
    assert size_of(server.http.get(preview).content) == (1200, 630)

    link = re.search(r'rel="manifest" href="(.+?)"', html)[1]
    manifest = server.http.get(urljoin(url, link)).json()
    for icon in manifest["icons"]:
        png = server.http.get(urljoin(urljoin(url, link), icon["src"])).content
        assert "{}x{}".format(*size_of(png)) == icon["sizes"]
    behind_a_proxy = urljoin(f"https://example.com/cards/{page}", link)
    assert urljoin(behind_a_proxy, manifest["start_url"]) == "https://example.com/cards/"
