import pytest
from playwright.sync_api import expect

from tests.support.made_up_languages import TRANSLATIONS
from tests.support.weights import HOSTS_OWN, weights_of_an_evening, weights_to_sit_down

SITTING_DOWN_BYTES = 60_000
EVENING_BYTES = 130_000


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_all_that_a_guest_fetches_in_an_evening_is_within_its_budget(language):
    assert 80_000 < sum(weights_of_an_evening(language).values()) <= EVENING_BYTES


@pytest.mark.parametrize("language", ["en", "ru"])
def test_what_a_guest_needs_to_sit_down_is_within_its_budget(server, visit, language):
    url = server.player("Ann").host()["url"]
    weights = weights_to_sit_down(visit("about:blank", language=language), url)
    assert 40_000 < sum(weights.values()) <= SITTING_DOWN_BYTES, weights


@pytest.mark.long
def test_only_a_host_fetches_the_hosts_files(server, visit):
    host = server.player("Ann")
    links = host.host(preset="vegas", rounds=1)
    asked = {"Ann": [], "Bo": []}

    def noting(name):
        return lambda page: page.on("request", lambda request: asked[name].append(request.url))

    ann = visit(links["url"], player=host, prepare=noting("Ann"))
    bo = visit(server.url, prepare=noting("Bo"))
    expect(bo.page.locator("#leaders > *")).to_be_visible()
    bo.page.goto(links["url"])
    bo.sit_down("Bo")
    server.stack("SA H9 SK H8")
    bo.bet(10)
    bo.press("Share", "Close", "Menu", "Settings", "Back to the menu", "My name", "Close", "Chat")
    ann.press("Menu", "The table")

    def hosts_files(name):
        return sorted(found[1] for url in asked[name] if (found := HOSTS_OWN.search(url)))

    assert hosts_files("Ann") == ["en.host.ftl", "host.css", "host.js"]
    assert hosts_files("Bo") == []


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
