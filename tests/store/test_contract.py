"""What every store promises."""

import asyncio

import pytest

from upcard.store.records import ALL_GAMES, Commit, Fenced, Listed, Player, Result, Tally

ANN, BO = Player("ann", "Ånn 🂡"), Player("bo", "Bo")
WIN = Result("ann", "classic", True, Tally(wins=1))


async def claimed(store, table_id="t"):
    await store.create_table(table_id, [f"{table_id}-play", f"{table_id}-watch"], b"new", None)
    return (await store.claim(table_id)).epoch


async def test_both_keys_lead_to_a_table_and_others_nowhere(store):
    await claimed(store)
    found = [await store.find_table(key) for key in ("t-play", "t-watch", "t")]
    assert found == ["t", "t", None]
    assert await store.claim("missing") is None


async def test_what_was_committed_is_there_after_reopening(open_store):
    store = await open_store()
    await store.create_player(ANN, "hash")
    await store.commit(Commit("t", await claimed(store), 1, b"\x00\xff any bytes", (WIN,)))
    await store.close()

    store = await open_store()
    claim = await store.claim("t")
    assert (claim.version, claim.state) == (1, b"\x00\xff any bytes")
    assert await store.scores("ann") == {"classic": Tally(wins=1)}
    await store.close()


async def test_a_repeated_commit_counts_once(store):
    await store.create_player(ANN, "hash")
    commit = Commit("t", await claimed(store), 1, b"one", (WIN,))
    await store.commit(commit)
    await store.commit(commit)
    assert await store.scores("ann") == {"classic": Tally(wins=1)}


async def test_an_earlier_epoch_or_a_wrong_version_writes_nothing(store):
    await store.create_player(ANN, "hash")
    old = await claimed(store)
    new = (await store.claim("t")).epoch
    for table_id, epoch, version in (("t", old, 1), ("t", new, 2), ("missing", new, 1)):
        with pytest.raises(Fenced):
            await store.commit(Commit(table_id, epoch, version, b"x", (WIN,), Listed(b"x", 1)))
    assert (await store.claim("t")).state == b"new"
    assert await store.scores("ann") == {}
    assert await store.lobby(0, 10) == []


async def test_commits_at_one_moment_stand_or_fall_each_by_itself(store):
    epochs = [await claimed(store, f"t{n}") for n in range(40)]
    commits = [Commit(f"t{n}", epoch + n % 2, 1, b"%d" % n) for n, epoch in enumerate(epochs)]
    answers = await asyncio.gather(*map(store.commit, commits), return_exceptions=True)
    assert [isinstance(answer, Fenced) for answer in answers] == [False, True] * 20
    assert [(await store.claim(id)).state for id in ("t38", "t39")] == [b"38", b"new"]


async def test_the_lobby_pages_newest_first(store):
    for n in range(3):
        await store.create_table(f"t{n}", [f"k{n}"], b"", Listed(b"%d" % n, n + 0.5))
    await store.commit(Commit("t0", (await store.claim("t0")).epoch, 1, b"", (), Listed(b"!", 9.5)))
    assert await store.lobby(0, 2) == [Listed(b"!", 9.5), Listed(b"2", 2.5)]
    assert await store.lobby(2, 2) == [Listed(b"1", 1.5)]


async def test_a_player_is_found_by_token_and_renamed(store):
    await store.create_player(ANN, "hash")
    assert (await store.find_player("hash"), await store.find_player("other")) == (ANN, None)
    await store.rename_player(Player("ann", "Annie"))
    assert await store.find_player("hash") == Player("ann", "Annie")


async def test_counts_add_up_across_tables_and_only_ranked_ones_reach_the_leaderboards(store):
    await store.create_player(ANN, "a")
    await store.create_player(BO, "b")
    rounds = [
        (WIN, Result("bo", "classic", True, Tally(2, 1, 3))),
        (Result("ann", "classic", False, Tally(5, 0, 1)), Result("nobody", "x", True, Tally(9))),
        (Result("ann", "vegas", True, Tally(wins=2)),),
    ]
    for n, results in enumerate(rounds):
        await store.commit(Commit(f"t{n}", await claimed(store, f"t{n}"), 1, b"", results))

    assert await store.scores("ann") == {"classic": Tally(6, 0, 1), "vegas": Tally(wins=2)}
    assert await store.leaderboard("classic", 5) == [(BO, Tally(2, 1, 3)), (ANN, Tally(wins=1))]
    assert await store.leaderboard(ALL_GAMES, 1) == [(ANN, Tally(wins=3))]
    assert await store.leaderboard("x", 5) == []
