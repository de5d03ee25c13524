import gzip

from playwright.sync_api import expect

from tests.support.servers.server import ROOT

BUDGET_BYTES = 170_000


def test_the_whole_client_is_within_its_budget():
    served = [
        path
        for path in (ROOT / "client").rglob("*")
        if path.suffix in {".html", ".css", ".js", ".svg"}
    ]
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in served) <= BUDGET_BYTES


def test_a_page_loads_only_its_own_compressed_and_lasting_files(server, visit):
    responses = []
    url = server.player("Host").host()["url"]
    ann = visit(url, prepare=lambda page: page.on("response", lambda got: responses.append(got)))
    expect(ann.link).to_have_text("Connected")

    page, *files = responses
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "no-cache" in page.headers["cache-control"]
    assert files
    for file in files:
        assert file.url.startswith(f"{server.url}/static/")
        assert file.headers["content-encoding"] == "gzip"
        assert "immutable" in file.headers["cache-control"]
