import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.browser.support.chromium import running_chromium
from tests.browser.support.proxy import Proxy
from tests.browser.support.visitor import PHONE, Visitor
from tests.support.servers.server import ROOT


@pytest.fixture(scope="session", autouse=True)
def fresh_build():
    """Or the browsers would be testing the client as it was before an edit."""
    if subprocess.run([ROOT / "scripts/build", "--check"], check=False).returncode:
        pytest.fail("The built client is stale. Run scripts/build.", pytrace=False)


# Playwright's event loop would break the asyncio tests, so it must not outlive this package.
@pytest.fixture(scope="package")
def chromium():
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser of its own, or in a new tab `beside` another visitor.

    Any error in a console fails the test, except a failed request where `outages` are expected.
    In a made-up `language`, so does any English on the page.
    """
    visitors: list[tuple[Visitor, bool]] = []

    def visit(
        url,
        *,
        screen=PHONE,
        player=None,
        beside=None,
        outages=False,
        prepare=None,
        language="en",
        **options,
    ):
        # Without a graphics card, sliding cards are a quarter of what a round costs.
        options = {"reduced_motion": "reduce"} | options
        if language != "en":
            options["locale"] = language
        context = beside.context if beside else chromium.new_context(viewport=screen, **options)
        visitor = Visitor(context, language)
        visitors.append((visitor, outages))
        if player:
            visitor.become(player)
        if prepare:
            prepare(visitor.page)
        visitor.page.goto(url)
        return visitor

    yield visit
    errors = [
        error
        for visitor, outages in visitors
        for error in visitor.errors
        if not (outages and error.startswith(("Failed to load resource", "WebSocket connection")))
    ]
    for context in chromium.contexts:
        context.close()
    assert errors == []


@pytest.fixture
def start_proxy():
    with ExitStack() as running:
        yield lambda server, **options: running.enter_context(
            closing(Proxy(server.port, **options))
        )
