import asyncio

from upcard.web.outbox import Outbox


class StalledSocket:
    def __init__(self):
        self.reading = asyncio.Event()
        self.got = []
        self.scope = {}

    async def send_text(self, frame):
        await self.reading.wait()
        self.got.append(frame)

    async def close(self, code):
        self.got.append(code)


async def test_a_slow_reader_misses_old_states_but_no_answer_and_never_the_newest():
    socket = StalledSocket()
    outbox = Outbox(socket)
    for n in range(1000):
        outbox.put(b"state %d" % n, "state")
        if n % 100 == 0:
            outbox.put(b"ack %d" % n)
    socket.reading.set()
    await outbox.flush()
    assert len(socket.got) < 50
    assert socket.got[-1] == "state 999"
    assert [f for f in socket.got if "ack" in f] == [f"ack {n}" for n in range(0, 1000, 100)]


async def test_a_reader_that_never_takes_its_answers_is_closed():
    socket = StalledSocket()
    outbox = Outbox(socket)
    for n in range(1000):
        outbox.put(b"ack %d" % n)
    await outbox.flush()
    assert socket.got == [1013]
