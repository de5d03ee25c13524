import asyncio

from upcard.web.socket.shared_timer import SharedTimer


async def visits(visited, count):
    return [await visited.get() for _ in range(count)]


async def test_members_are_visited_in_turn_until_they_are_discarded():
    visited = asyncio.Queue()
    timer = SharedTimer(0.02, visited.put_nowait)
    for member in "abc":
        timer.add(member)
    timer.discard("b")
    assert await visits(visited, 4) == list("acac")


async def test_no_visit_is_early_and_adding_again_starts_the_wait_again():
    loop, visited = asyncio.get_running_loop(), asyncio.Queue()
    timer = SharedTimer(0.05, lambda member: visited.put_nowait((member, loop.time())))
    timer.add("a")
    timer.add("b")
    added = loop.time()
    timer.add("a")
    (first, _), (second, at) = await visits(visited, 2)
    assert (first, second) == ("b", "a")
    assert at - added >= 0.048


async def test_a_rota_that_ran_empty_starts_again():
    visited = asyncio.Queue()

    def visit_once(member):
        timer.discard(member)
        visited.put_nowait(member)

    timer = SharedTimer(0.01, visit_once)
    timer.add("a")
    assert await visited.get() == "a"
    # Timers ring in order, so the timer's last one has rung by the end of this.
    await asyncio.sleep(2 * timer.seconds)
    timer.add("b")
    assert await visited.get() == "b"
