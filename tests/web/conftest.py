import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """For tests that leave nothing behind which another could see."""
    with Server(tmp_path_factory.mktemp("server"), ["--no-rate-limits"]) as running:
        yield running
