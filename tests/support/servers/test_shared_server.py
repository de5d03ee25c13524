"""Nothing that one test leaves on the shared server reaches the next."""

import pytest

from tests.support.servers.server import SharedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


def deal(socket):
    socket.ready()
    return socket.table["dealer"]["cards"] + socket.seat["hands"][0]["cards"]


def test_a_stack_goes_only_to_a_table_of_the_test_that_made_it(server):
    with server.for_one_test():
        ann = server.player("Ann")
        left_over = ann.host(preset="showdown")["key"]
        ann.sit(left_over)
        server.stack("C2 C3 C4 C5 C6 C7 C8 C9 CT CJ")
    with server.for_one_test():
        server.stack(hearts := "H2 H3 H4 H5 H6 H7 H8 H9 HT HJ")
        socket = ann.join(left_over)
        for _ in range(3):
            deal(socket)
        assert sorted(deal(ann.sit(ann.host(preset="showdown")["key"]))) == sorted(hearts.split())


def test_a_traceback_fails_only_the_test_during_which_it_was_logged(server):
    def log_a_traceback():
        with server.for_one_test(), (server.folder / "log").open("a") as log:
            log.write("Traceback\n")

    with pytest.raises(AssertionError, match="Traceback"):
        log_a_traceback()
    with server.for_one_test():
        assert server.log == ""


def test_a_server_that_dies_fails_only_the_test_that_was_running(server):
    def lose_the_server():
        with server.for_one_test():
            server.process.kill()
            server.process.wait()

    with pytest.raises(AssertionError, match="exited with -9"):
        lose_the_server()
    with server.for_one_test():
        assert server.player("Ann").name == "Ann"
