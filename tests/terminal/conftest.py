import pytest

from tests.terminal.computer import Computer


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path) as running:
        yield running
