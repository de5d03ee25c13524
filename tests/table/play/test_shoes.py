import pytest
from msgspec.json import encode

from tests.support.evening import Evening
from tests.support.tables import Game
from upcard.cards.fair_shuffle import fingerprint
from upcard.table.model import clocks
from upcard.table.play.shoes import after_a_restore, shoe_frame


def used(game, number):
    (shoe,) = (shoe for shoe in game.download().shoes if shoe.number == number)
    return {one.player: one.contribution for one in shoe.contributions}


@pytest.mark.parametrize("options", [{}, {"preset": "downtown"}, {"preset": "showdown"}])
def test_every_player_contributes_to_every_shoe_from_the_first(options):
    game = Evening(**options)
    commitment = game.next_shoe["commitment"]
    game.play_rounds(30)
    assert fingerprint(game.download().shoes[-1].seed) == commitment
    for number in (1, 2):
        assert used(game, number) == {
            n.lower(): game.contributors[n].opened[number] for n in game.names
        }


def test_the_first_opening_fixes_the_list_and_a_latecomer_joins_the_shoe_after():
    game = Evening()
    game.do("Ann", "ready")
    pledges = game.next_shoe["pledges"]
    game.do("Cy", "sit")
    assert game.next_shoe["pledges"] == pledges
    game.do("Bo", "ready")
    game.do("Cy", "ready")
    game.wait(90)
    game.names.append("Cy")
    game.play_rounds(1)
    assert (list(used(game, 1)), sorted(used(game, 2))) == (["ann", "bo"], ["ann", "bo", "cy"])


def test_an_opening_that_has_not_seen_the_newest_pledge_is_not_used():
    game = Evening()
    opening = game.contributors["Ann"].on_ready(game.next_shoe)
    game.do("Cy", "sit")
    game.do("Ann", "ready", **opening)
    game.do("Bo", "ready")
    game.wait(90)
    assert [bool(contribution) for contribution in used(game, 1).values()] == [False, True, False]


def test_an_opening_that_is_not_the_pledged_one_is_not_used_and_delays_nothing():
    game = Evening("Ann")
    game.do("Ann", "ready", opening={"shoe": 1, "edition": 1, "contribution": "ab" * 32})
    game.wait(30)
    assert used(game, 1) == {"ann": None}


@pytest.mark.parametrize("pledge", ["ab", "AB" * 32, "ab" * 32 + "\n", "xy" * 32, 7])
def test_a_pledge_is_64_hex_digits(pledge):
    assert Evening("").refused("Ann", "sit", pledge=pledge) == "bad_request"


@pytest.mark.parametrize(
    ("why", "ending"),
    [
        ("rules", lambda game: game.do("Ann", "configure", rules={"decks": 1})),
        ("new_evening", lambda game: game.do("Ann", "new_evening")),
        ("closed", lambda game: game.do("Ann", "close")),
        ("emptied", lambda game: (game.connected(""), game.wait(clocks.AWAY_SECONDS))),
    ],
)
def test_a_seed_stays_secret_until_its_shoe_is_retired(why, ending):
    game = Evening(preset="vegas").play_rounds(3)
    seed, next_seed = game.table.commitment.seed, game.table.next_commitment.seed

    def public():
        return encode([game.view, game.events, shoe_frame(game.table), game.download()]).decode()

    assert seed not in public() + repr(game.table)
    assert game.contributors["Ann"].opened[1] not in public()
    ending(game)
    (shoe,) = game.download().shoes
    assert (shoe.seed, shoe.retired, shoe.last_round, shoe.decks) == (seed, why, 3, 6)
    assert next_seed not in public()


def test_a_shoe_is_not_revealed_while_the_last_to_leave_still_has_a_hand():
    game = Evening(preset="vegas")
    game.deal("ST S9 HT SK S8 H8", bet=5)
    game.do("Bo", "leave")
    assert game.history == []
    game.do("Ann", "leave")
    assert [type(record).__name__ for record in game.history] == ["RoundRecord", "ShoeRecord"]


@pytest.mark.parametrize("in_play", [False, True])
def test_a_restored_table_deals_no_new_hand_from_a_seed_that_the_backup_holds(in_play):
    game = Game("Ann", preset="vegas")
    game.deal("ST HT SK H8", bet=10)
    if not in_play:
        game.play("stand")
    old = {game.table.commitment.seed, game.table.next_commitment.seed}
    game.table = after_a_restore(game.table, game.now, game.rng)
    game.connected("Ann")
    if in_play:
        game.play("stand")
    assert game.history[-1].retired == "emptied"
    game.deal("ST HT SK H8", bet=10)
    assert (game.table.commitment.number, game.table.commitment.seed in old) == (2, False)
