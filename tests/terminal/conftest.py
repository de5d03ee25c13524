import pytest

from tests.support.server import Server
from tests.terminal.computer import Computer


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), ["--no-rate-limits"]) as running:
        yield running
