from contextlib import closing

import pytest

from tests.browser.proxy import Proxy
from tests.support.server import Server


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), ["--no-rate-limits"]) as running:
        yield running


@pytest.fixture
def proxy(shared_server):
    with closing(Proxy(shared_server.port)) as running:
        yield running
