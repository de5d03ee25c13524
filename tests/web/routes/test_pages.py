import re
from urllib.parse import urljoin

import pytest


def files_of(response):
    paths = re.findall(r'(?:href|src)="([^"]*static/[^"#]*)', response.text)
    assert paths
    return [urljoin(str(response.url), path) for path in paths]


@pytest.mark.parametrize("path", ["/t/wrong", "/t/" + "x" * 22, "/t/", "/no/such/page"])
def test_a_wrong_link_gets_a_page_whose_files_load(server, path):
    response = server.http.get(path)
    assert response.status_code == 404
    assert response.headers["content-type"].startswith("text/html")
    assert all(server.http.get(url).is_success for url in files_of(response))


@pytest.mark.parametrize("ending", ["/", ").", "。", "\u200b", "、また", "-", "%2F/"])
def test_a_link_works_with_what_a_sentence_left_on_it(server, ending):
    key = server.stranger().host(private=True)["key"]
    response = server.http.get(f"/t/{key}{ending}", follow_redirects=True)
    assert (response.status_code, response.url.path) == (200, f"/t/{key}")


def test_pages_are_never_stale_and_their_files_are_compressed_and_kept(server):
    page = server.http.get("/")
    assert page.headers["cache-control"] == "no-cache"
    assert page.headers["referrer-policy"] == "no-referrer"
    assert "default-src 'self'" in page.headers["content-security-policy"]
    for url in files_of(page):
        headers = server.http.get(url).headers
        assert headers["content-encoding"] == "gzip"
        assert "immutable" in headers["cache-control"]
        other_version = server.http.get(re.sub(r"static/\w+", "static/old", url))
        assert other_version.headers["cache-control"] == "no-store"


def test_a_sub_path_works_whether_or_not_the_proxy_takes_it_off(start_server):
    server = start_server("--public-url", "https://cards.test/games/bj/")
    links = server.stranger().host()
    assert links["url"] == f"https://cards.test/games/bj/t/{links['key']}"
    for prefix in ("", "/games/bj"):
        page = server.http.get(f"{prefix}/t/{links['key']}").raise_for_status()
        assert all(server.http.get(url).is_success for url in files_of(page))
    lobby = server.http.get("/games/bj", follow_redirects=True)
    assert (lobby.status_code, lobby.url.path) == (200, "/games/bj/")
    assert all(server.http.get(url).is_success for url in files_of(lobby))
    assert "Friends open https://cards.test/games/bj/\n" in server.log
