from upcard.web.socket.backlog import Backlog


def test_a_slow_reader_misses_old_states_but_no_answer_and_never_the_newest():
    backlog = Backlog()
    for n in range(1000):
        assert backlog.add(b"state %d" % n, "state")
        if n % 100 == 0:
            assert backlog.add(b"ack %d" % n, None)
    got = list(backlog.drain())
    assert len(got) < 50
    assert got[-1] == b"state 999"
    assert [f for f in got if b"ack" in f] == [b"ack %d" % n for n in range(0, 1000, 100)]


def test_a_reader_for_whom_256_answers_wait_is_given_up():
    backlog = Backlog()
    assert [backlog.add(b"ack", None) for _ in range(257)] == [True] * 256 + [False]
    assert list(backlog.drain()) == []
