from contextlib import closing

import pytest

from tests.browser.support.proxy import Proxy


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.port)) as running:
        yield running
