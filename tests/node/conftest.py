import pytest


@pytest.fixture
def start_nodes(start_server, redis_server):
    return lambda *arguments, **options: [
        start_server(*arguments, store=redis_server, **options) for _ in range(2)
    ]


@pytest.fixture
def nodes(start_nodes):
    """Two nodes on one Redis."""
    return start_nodes()
