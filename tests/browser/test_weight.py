import re

from playwright.sync_api import expect

from tests.support.weights import client_weights, weights_to_sit_down
from upcard.web.assets import sheets
from upcard.web.assets.client_files import ClientFiles

BUDGET_BYTES = 120_000
GUESTS_BUDGET_BYTES = 60_000
RULES_OF = """(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map((rule) => rule.cssText);
}"""


def test_the_whole_client_is_within_its_budget():
    assert 80_000 < sum(client_weights().values()) <= BUDGET_BYTES


def test_what_a_guest_needs_to_sit_down_is_within_its_budget(server, visit):
    url = server.player("Host").host()["url"]
    weights = weights_to_sit_down(visit("about:blank"), url)
    assert 40_000 < sum(weights.values()) <= GUESTS_BUDGET_BYTES, weights


def test_minifying_changes_no_style(server, visit, monkeypatch):
    page = visit(server.url).page

    def rules():
        """A value with a variable in it is kept as it was written, so its spaces are left out."""
        texts = [
            file.plain.decode()
            for name, file in ClientFiles().assets.items()
            if name.endswith(".css")
        ]
        found = [rule for text in texts for rule in page.evaluate(RULES_OF, text)]
        return [
            re.sub(r"(?<=[,(/*])\s+|\s+(?=[,)/*])", "", " ".join(rule.split())) for rule in found
        ]

    minified = rules()
    monkeypatch.setattr(sheets, "cssmin", str)
    assert minified == rules()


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
