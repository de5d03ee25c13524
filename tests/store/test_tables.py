import asyncio

from tests.store.backups import dump
from tests.store.writing import ANN, WIN, claim, create, write
from upcard.store.records import Commit, Invitation, Listed, Rekey, Tally


async def test_both_keys_lead_to_a_table_and_others_nowhere(store):
    await create(store)
    found = [await store.tables.find(key) for key in ("t-play", "t-watch", "t")]
    assert found == ["t", "t", None]
    assert await claim(store, "missing") is None
    assert [await store.tables.peek(id) for id in ("t", "missing")] == [b"new", None]


async def test_what_was_committed_is_there_after_reopening(open_store):
    store = await open_store()
    await store.players.create(ANN, "hash", 1)
    await create(store)
    await write(store, state=b"\x00\xff any bytes", results=(WIN,), records={"r": b"\xff"})
    await store.close()

    store = await open_store()
    held = await claim(store)
    assert (held.epoch, held.version, held.state) == (2, 1, b"\x00\xff any bytes")
    assert await store.tables.records("t", ["r"]) == [b"\xff"]
    assert await store.players.scores("ann") == {"classic": Tally(wins=1)}


async def test_a_repeated_commit_counts_once(store):
    await store.players.create(ANN, "hash", 1)
    await create(store)
    assert await store.tables.commit(await write(store, results=(WIN,)))
    assert await store.players.scores("ann") == {"classic": Tally(wins=1)}


async def test_an_earlier_epoch_or_a_wrong_version_writes_nothing(store):
    await store.players.create(ANN, "hash", 1)
    await create(store, public=False)
    old, new = (await claim(store)).epoch, (await claim(store)).epoch
    before = await dump(store.where)
    everything = (WIN,), Listed(b"x", 9, True), Rekey(("a", "b"), ()), {"r": b"x"}
    for table_id, epoch, version in (("t", old, 1), ("t", new, 2), ("missing", new, 1)):
        assert not await store.tables.commit(Commit(table_id, epoch, version, b"x", *everything))
    assert await dump(store.where) == before


async def test_commits_at_one_moment_stand_or_fall_each_by_itself(store):
    commits = []
    for n in range(20):
        await create(store, f"t{n}")
        epoch, mark = (await claim(store, f"t{n}")).epoch + n % 2, b"%d" % n
        listed = Listed(mark, n, True) if n % 3 else None
        commits.append(Commit(f"t{n}", epoch, 1, mark, listed=listed, records={"r": mark}))
    answers = await asyncio.gather(*map(store.tables.commit, commits))
    assert answers == [True, False] * 10
    assert [await store.tables.peek(id) for id in ("t18", "t19")] == [b"18", b"new"]
    assert [await store.tables.records(id, ["r"]) for id in ("t18", "t19")] == [[b"18"], [None]]


async def test_amendments_follow_the_state_until_it_is_replaced(store):
    await create(store)
    await write(store, state=b"+1", amends=True)
    assert await store.tables.commit(await write(store, state=b"\xff+2", amends=True))
    (dumped,) = (await dump(store.where)).tables
    everywhere = {await store.tables.peek("t"), (await claim(store)).state, dumped.state}
    assert everywhere == {b"new+1\xff+2"}
    await write(store, state=b"whole")
    await write(store, state=b"+3", amends=True)
    assert await store.tables.peek("t") == b"whole+3"


async def test_a_new_listing_with_an_earlier_time_keeps_the_later_one(store):
    await create(store, at=5.5)
    await write(store, listed=Listed(b"renamed", 0, True))
    assert await store.tables.lobby(0, 9, 0) == [Listed(b"renamed", 5.5, True)]
    assert await store.tables.unused(5, 0, 9) == []


async def test_records_are_replaced_and_an_empty_one_is_deleted(store):
    await create(store)
    await write(store, records={"a": b"1", "b": b"2", "c": b"3"})
    await write(store, records={"a": b"", "b": b"two"})
    assert await store.tables.records("t", ["c", "a", "b", "d"]) == [b"3", None, b"two", None]
    assert await store.tables.records("t", []) == []


async def test_new_keys_take_the_place_of_the_old(store):
    await create(store)
    await write(store, rekey=Rekey(("play", "watch"), ()))
    found = [await store.tables.find(key) for key in ("t-play", "t-watch", "play", "watch")]
    assert found == [None, None, "t", "t"]


async def test_the_lobby_pages_public_tables_last_used_first(store):
    for n in range(4):
        await create(store, f"t{n}", at=n + 0.5)
    await create(store, "private", at=99, public=False)
    await write(store, "t0", listed=Listed(b"!", 9.5, True))
    await write(store, "t3", listed=Listed(b"", 9.75, False))
    assert await store.tables.lobby(0, 2, 0) == [Listed(b"!", 9.5, True), Listed(b"t2", 2.5, True)]
    assert await store.tables.lobby(2, 2, 0) == [Listed(b"t1", 1.5, True)]
    assert await store.tables.lobby(0, 9, since=3) == [Listed(b"!", 9.5, True)]


async def test_unused_tables_are_found_a_few_at_a_time_and_deleted_whole(store):
    for table_id in ("a", "b", "c", "used"):
        await create(store, table_id, public=table_id != "b")
    late = await write(store, "a", amends=True, records={"r": b"x"})
    await write(store, "used", listed=Listed(b"used", 20, True))
    assert [await store.tables.unused(10, offset, 2) for offset in (0, 2)] == [["a", "b"], ["c"]]
    deleted = [await store.tables.delete_if_unused(id, 10) for id in ("a", "b", "c", "used", "a")]
    assert deleted == [True, True, True, False, False]
    assert [table.id for table in (await dump(store.where)).tables] == ["used"]
    assert await store.tables.find("a-play") is None
    assert await store.tables.records("a", ["r"]) == [None]
    assert not await store.tables.commit(Commit("a", late.epoch, 2, b"back from the dead"))


async def test_a_join_code_is_renewed_while_it_lives_and_never_given_twice(store):
    offer = store.tables.offer_code
    assert await offer("ONE", Invitation("key", until=10), now=0) == "ONE"
    assert await offer("ONE", Invitation("other", until=10), now=0) is None
    assert await offer("TWO", Invitation("key", until=19), now=9) == "ONE"
    assert await offer("TWO", Invitation("key", until=30), now=20) == "TWO"
    found = [await store.tables.find_code(code) for code in ("ONE", "TWO", "THREE")]
    assert found == [Invitation("key", 19), Invitation("key", 30), None]
