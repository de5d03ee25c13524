import time

from tests.store.backups import dump, load
from tests.store.writing import ANN, BO, WIN, create, write
from upcard.store.records import (
    ALL_GAMES,
    MOST_TOKENS,
    RECENT_VISITS,
    SEEN_WITHIN_SECONDS,
    Listed,
    Player,
    Rekey,
    Result,
    Tally,
    Visit,
)


async def test_a_player_is_found_by_token_and_renamed(store):
    players = store.players
    await players.create(ANN, "hash", 1)
    assert (await players.find("hash", 2), await players.find("other", 2)) == (ANN, None)
    await players.rename(Player("ann", "Annie"))
    await players.rename(Player("nobody", "Ghost"))
    assert await players.find("hash", 2) == Player("ann", "Annie")
    assert await players.names(["nobody", "ann"]) == {"ann": "Annie"}
    assert await players.names([]) == {}


async def test_only_the_last_code_works_once_and_in_time(store):
    players, now = store.players, time.time()
    await players.create(ANN, "first", now)
    await players.offer_code("ann", "late", now - 1)
    assert await players.redeem_code("late", "token-0", now) is None
    await players.offer_code("ann", "old", now + 600)
    await players.offer_code("ann", "new", now + 600)
    codes = ["old", "new", "new"]
    redeemed = [await players.redeem_code(code, f"token-{n}", now) for n, code in enumerate(codes)]
    assert redeemed == [None, ANN, None]
    found = [await players.find(token, now) for token in ("first", "token-1", "token-2")]
    assert found == [ANN, ANN, None]


async def test_a_player_keeps_only_their_newest_tokens(store):
    players, now = store.players, time.time()
    # Against the alphabet, so that sorting them would not do.
    tokens = [f"token-{n}" for n in range(99, 99 - MOST_TOKENS - 5, -1)]
    await players.create(BO, "bo", now)
    await players.create(ANN, tokens[0], now)
    for token in tokens[1:]:
        await players.offer_code("ann", "code", now + 600)
        await players.redeem_code("code", token, now)
    assert [token for token in tokens if await players.find(token, now)] == tokens[5:]
    assert await players.find("bo", now) == BO


async def test_counts_add_up_across_tables_and_only_ranked_ones_reach_the_leaderboards(store):
    players = store.players
    await players.create(ANN, "a", 1)
    await players.create(BO, "b", 1)
    rounds = [
        (WIN, Result("bo", "classic", True, Tally(2, 1, 3))),
        (Result("ann", "classic", False, Tally(5, 0, 1)), Result("nobody", "x", True, Tally(9))),
        (Result("ann", "vegas", True, Tally(wins=2)),),
    ]
    for n, results in enumerate(rounds):
        await create(store, f"t{n}")
        await write(store, f"t{n}", results=results)

    assert await players.scores("ann") == {"classic": Tally(6, 0, 1), "vegas": Tally(wins=2)}
    assert await players.leaderboard("classic", 5) == [(BO, Tally(2, 1, 3)), (ANN, Tally(wins=1))]
    assert await players.leaderboard(ALL_GAMES, 1) == [(ANN, Tally(wins=3))]
    assert await players.leaderboard("x", 5) == []


async def test_visits_come_last_first_and_follow_new_keys_only_for_insiders(store):
    players = store.players
    await create(store, "t")
    await create(store, "u", public=False)
    for player in (ANN, BO):
        await players.create(player, player.id, 1)
        await players.note_visit(player.id, "t", "t-play", 2)
    await players.note_visit("ann", "u", "u-watch", 3)
    await players.note_visit("ann", "expired", "key", 4)
    await players.note_visit("nobody", "t", "t-play", 5)
    await write(store, "t", rekey=Rekey(("play", "watch"), ("ann",)))

    assert await players.visits("ann") == [
        Visit("u", "u-watch", Listed(b"u", 1.5, False)),
        Visit("t", "play", Listed(b"t", 1.5, True)),
    ]
    assert await players.visits("bo") == [Visit("t", "t-play", Listed(b"", 1.5, True))]
    assert await players.visits("nobody") == []


async def test_every_table_that_a_player_has_visited_is_known_also_after_a_restore(open_store):
    store, ids = await open_store(), [f"t{n}" for n in range(RECENT_VISITS + 5)]
    await store.players.create(ANN, "hash", 1)
    for at, id in enumerate(ids):
        await create(store, id)
        await store.players.note_visit("ann", id, f"{id}-play", at)
    await store.close()
    await load(store.where, await dump(store.where), replace=True)
    players = (await open_store()).players
    assert await players.tables_of("ann") == ids[::-1]
    assert [visit.table_id for visit in await players.visits("ann")] == ids[:4:-1]


async def test_a_one_time_code_ends_and_a_players_own_does_not(store):
    players = store.players
    await players.create(BO, "first", 1)
    await players.offer_recovery("bo", "own", until=None)
    await players.offer_recovery("bo", "once", until=100)
    assert await players.recover("once", "late", now=100) is None
    assert (await players.recover("own", "later", now=1e9)).id == "bo"
    assert (await players.recover("once", "in time", now=99)).id == "bo"


async def test_a_deleted_player_leaves_no_token_code_or_place_on_a_leaderboard(store):
    players, now = store.players, time.time()
    await create(store)
    for player in (ANN, BO):
        await players.create(player, player.id, 1)
    await players.offer_code("bo", "code", now + 600)
    nothing = [Result(player.id, "solo", True, Tally()) for player in (ANN, BO)]
    await write(store, results=(*nothing, Result("bo", "classic", True, Tally(wins=5)), WIN))
    await players.delete("bo")

    assert await players.find("bo", now) is None
    assert await players.redeem_code("code", "token", now) is None
    assert await players.scores("bo") == {}
    assert await players.leaderboard("classic", 1) == [(ANN, Tally(wins=1))]
    assert await players.leaderboard("solo", 1) == [(ANN, Tally())]


async def test_progress_replaces_only_what_was_read_and_goes_with_its_player(store):
    players = store.players
    for player in (ANN, BO):
        await players.create(player, player.id, 1)
    assert await players.replace_progress("ann", b"", b"phone")
    assert not await players.replace_progress("ann", b"", b"tablet")
    # A call whose answer was lost is repeated.
    assert await players.replace_progress("ann", b"", b"phone")
    assert (await players.progress("ann"), await players.progress("bo")) == (b"phone", b"")
    await players.delete("ann")
    assert not await players.replace_progress("ann", b"", b"late")
    assert await players.progress("ann") == b""


async def test_being_recognised_puts_off_expiry(store):
    players, later = store.players, 2 * SEEN_WITHIN_SECONDS
    for player in (ANN, BO):
        await players.create(player, player.id, 1)
    await players.find("ann", later)
    await players.note_seen(["ann", "nobody"], 1)
    assert await players.unseen(later, offset=0, limit=5) == ["bo"]
    assert await players.unseen(later + 1, offset=1, limit=5) == ["ann"]


async def test_players_are_found_by_the_start_of_any_word_in_plain_letters(store):
    names = ["Ånn 🂡", "anna", "Łucja", "Жан", "Straße", "an%", "Big Tom", "Tom Tom", "Mary-Ann"]
    for id, name in enumerate([*names, "Søren", "王小明"]):
        await store.players.create(Player(str(id), name), f"hash{id}", 1)

    async def found(start, offset=0, limit=20):
        return [player.name for player in await store.players.search(start, offset, limit)]

    assert await found("AN") == ["an%", "Ånn 🂡", "anna", "Mary-Ann"]
    assert await found("an", offset=1, limit=1) == ["Ånn 🂡"]
    assert await found("tom") == ["Tom Tom", "Big Tom"]
    starts = "an%", "жА", "STRASS", "luc", "big t", "sor", "小明"
    assert [await found(start) for start in starts] == [
        [name] for name in ("an%", "Жан", "Straße", "Łucja", "Big Tom", "Søren", "王小明")
    ]
    assert (await found("nn"), len(await found(""))) == ([], 11)
    await store.players.rename(Player("1", "Cy"))
    await store.players.delete("0")
    assert (await found("ann"), await found("cy")) == (["Mary-Ann"], ["Cy"])


async def test_a_ban_hides_a_player_from_the_leaderboard_and_loses_no_win(store):
    await store.players.create(ANN, "hash", 1)
    await create(store)
    await write(store, results=(WIN,))
    await store.players.ban("ann", on=True)
    await write(store, results=(WIN,))
    assert await store.players.leaderboard("all", 5) == []
    assert await store.players.banned() == {"ann"}
    assert (await store.players.find("hash", 2)).banned
    await store.players.ban("ann", on=False)
    assert await store.players.leaderboard("all", 5) == [(ANN, Tally(wins=2))]
    assert await store.players.banned() == set()
