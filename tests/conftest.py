import csv
import os
import signal
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.added_games import WITH_SWAP, swap_registered
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import ROOT, Server, SharedServer

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the slow, exhaustive checks")


def pytest_configure():
    """A shell's background job ignores SIGINT, and so would every program that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path / "redis") as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts real `upcard serve` processes. `clocks` shortens the waits of `table.clocks`."""
    with ExitStack() as running:

        def start(*arguments, store="sqlite", clocks=None, rate_limits=False, cheats_openly=False):
            folder = tmp_path_factory.mktemp("server")
            if cheats_openly:
                (folder / "cheats-openly").touch()
            redis = None
            if store != "sqlite":
                given = isinstance(store, RedisServer)
                redis = store if given else running.enter_context(RedisServer(folder / "redis"))
                arguments += ("--redis", redis.url)
            if not rate_limits:
                arguments += ("--no-rate-limits",)
            return running.enter_context(Server(folder, arguments, clocks, redis))

        yield start


@pytest.fixture
def own_server(start_server):
    """For a test that stops its server, or looks at all of it: the lobby, metrics or the log."""
    return start_server()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """It holds the tables and players of other tests too. See `own_server`."""
    with shared_server.for_one_test():
        yield shared_server


@pytest.fixture(params=["sqlite", "redis"])
def each_store(request):
    return request.param


@pytest.fixture(scope="session")
def reference():
    """Reads the rows of a file of exact figures, kept beside the project and not in it."""
    folder = ROOT.parent / "shared" / "reference"
    if not folder.is_dir():
        assert not os.environ.get("CI"), f"{folder} is missing"
        pytest.skip("the reference figures are not in ../shared/reference")
    return lambda name: list(csv.DictReader((folder / name).read_text().splitlines()))


@pytest.fixture
def start_nodes(start_server, redis_server):
    return lambda *arguments, **options: [
        start_server(*arguments, store=redis_server, **options) for _ in range(2)
    ]


@pytest.fixture
def nodes(start_nodes):
    """Two nodes on one Redis."""
    return start_nodes()


@pytest.fixture
def swap():
    """The module of the game that docs/adding-a-game.md shows, registered for one test."""
    with swap_registered() as module:
        yield module


@pytest.fixture
def swap_server(tmp_path):
    with Server(tmp_path, ["--no-rate-limits"], program=WITH_SWAP) as running:
        yield running
