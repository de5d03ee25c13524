"""A party of more than 30: its shoe, its last call, and what a move costs to store."""

import pytest
from msgspec.structs import replace

from tests.support.evening import Evening
from tests.support.knockout import Knockout, cards_for
from tests.support.tables import Game, player
from upcard.node.crowd.cuts import cut_events
from upcard.protocol.views import Event, OutlookCase
from upcard.strategy.values import counts_of
from upcard.table.audit.verification import Findings, Mismatch, verify
from upcard.table.catalogue import rules_frame
from upcard.table.coaching.sights import count_at, sight_of
from upcard.table.model.delta import delta_between
from upcard.table.model.saved import amendment


def guests(count):
    return " ".join(f"g{number}" for number in range(count))


def casual(count, **options):
    game = Knockout(guests(count), start=False, format="casual", **options)
    for name in game.names:
        game.do(name, "bet", amount=5)
    return game


def dealt_in(game):
    return sum(bool(seat.hands) for seat in game.view.seats)


@pytest.mark.parametrize(("seats", "decks"), [(30, 8), (31, 16), (60, 16), (61, 24), (200, 56)])
def test_the_shoe_grows_with_the_seats_in_play_and_each_lane_stays_its_own(seats, decks):
    """Two orders of play from one shoe give each seat the same cards, and they verify."""
    hands = []
    for order in 1, -1:
        game = Evening(guests(seats), preset="party")
        for name in game.names:
            game.do(name, "bet", amount=5)
            game.do(name, "ready")
        shoe = game.table.shoe
        assert (shoe.size, min(map(shoe.left_in, range(seats + 1))) >= 11) == (52 * decks, True)
        for seat in list(game.table.seats.values())[::order]:
            while game.table.round.hand_on_turn(seat.number) is not None:
                hand = game.table.round.boxes[seat.number].hands[0]
                game.do(seat.player_id, "hit" if len(hand.cards) < 4 else "stand")
        hands.append([seat.hands[0].cards for seat in game.view.seats])
        history, cards = game.download(), shoe.cards()
        assert (history.shoes[0].decks, verify(history)) == (decks, Findings(verified=1))
    assert hands[0] == hands[1]
    for lane, hand in enumerate(hands[0]):
        due = [lane, seats + 1 + lane, *range(2 * seats + 2 + lane, len(cards), seats + 1)]
        assert hand == [cards[at].code for at in due[: len(hand)]]


def test_only_the_seats_in_play_count_and_a_record_of_other_decks_is_refused():
    game = Evening(guests(31), preset="party")
    game.names.pop()
    game.do("g30", "sit_out")
    history = game.play_rounds(1).download()
    assert history.shoes[0].decks == 8
    history.shoes[0] = replace(history.shoes[0], decks=16)
    with pytest.raises(Mismatch, match="does not fit"):
        verify(history)


def test_the_coach_counts_from_the_whole_shoe():
    game = casual(61)
    game.deal_round()
    table = game.table
    unseen = [table.round.hole, *table.shoe.cards()[table.shoe.dealt :]]
    assert sight_of(table, table.seats[60]).unseen == counts_of(unseen)
    assert count_at(table).decks_left == len(unseen) / 52


def test_the_201st_queues():
    game = Game(guests(200), preset="party")
    assert game.refused("Late", "sit") == "table_full"
    game.do("Late", "queue")
    game.do("g7", "leave")
    assert game.seat("Late").seat == 7


def test_bots_take_at_most_thirty_seats():
    game = Game(preset="party")
    game.do("Ann", "fill_with_bots")
    assert len(game.view.seats) == 30
    game.do("Ann", "add_bot")
    assert game.refused("Ann", "add_bot") == "table_full"


def test_the_host_admits_all_who_knock():
    game = Game(preset="party")
    game.do("Ann", "require_approval")
    for name in guests(199).split():
        game.do(name, "knock")
    game.do("Ann", "turn_away", player="g0")
    game.do("Ann", "admit_all")
    game.do("g198", "sit")
    assert (game.view.knocking, game.refused("g0", "sit")) == ([], "needs_approval")


@pytest.mark.parametrize(("seats", "took", "left"), [(30, 5, 10), (40, 5, 3), (40, 1, 5)])
def test_the_deal_follows_soon_after_nine_in_ten_have_bet_but_never_at_once(seats, took, left):
    game = casual(seats)
    for round in 1, 2:
        began = game.now
        game.do("g0", "ready")
        game.wait(took)
        for name in game.names[1 : seats * 9 // 10]:
            assert game.view.deadline == began + 15
            game.do(name, "ready")
        game.do(game.names[seats * 9 // 10], "ready")
        assert game.view.deadline == game.now + left
        game.wait(left)
        assert dealt_in(game) == seats * 9 // 10 + 1
        while game.view.round == round:
            game.wait(30)


def test_only_a_partys_rules_tell_of_the_last_call():
    said = "With more than 30 players, once nine in ten have answered, the rest have 3 seconds."
    for preset in "party", "vegas":
        assert (said in rules_frame(Game(preset=preset).table).encode().decode()) == (
            preset == "party"
        )


def test_those_who_are_away_are_not_waited_for_and_hurry_nobody():
    game = casual(40)
    game.connected("g0 g1")
    game.do("g0", "ready")
    assert game.view.deadline == game.now + 15
    game.do("g1", "ready")
    assert game.view.deadline == game.now + 6


def test_one_slow_player_cannot_stretch_the_round():
    game = casual(40)
    opening = cards_for(["push"] * 40).split()
    opening[0], opening[41] = "S2", "H2"
    game.stack(" ".join([*opening, "D2", *(["C7", "H7", "S7", "D7", "C6"] * 8), "C2"]))
    for name in game.names:
        game.do(name, "ready")
    for name in game.names[4:]:
        assert "last_call" not in [event.type for event in game.events[-3:]]
        game.do(name, "stand")
    called = game.now
    assert [seat.turn.deadline for seat in game.view.seats[:4]] == [called + 3] * 4
    for _ in range(2):
        game.wait(2.5)
        game.do("g0", "hit")
        assert game.seat("g0").turn.deadline == called + 2.5 + 5
    game.wait(2.5)
    assert game.view.phase == "waiting"


def test_a_bet_a_ready_or_a_move_stores_no_list_of_pledges_and_no_shoe():
    game, sizes = Evening(guests(200), preset="party"), []

    def do(name, verb, **fields):
        before = game.table
        game.do(name, verb, **fields)
        sizes.append(len(amendment(delta_between(before, game.table), 0)))

    for name in game.names:
        do(name, "bet", amount=5)
        do(name, "ready")
    do(next(seat.player.id for seat in game.view.seats if seat.turn), "hit")
    assert max(*sizes[-4:-2], sizes[-1]) < 1500


def test_a_cut_tells_the_dealers_endings_apart_only_as_far_as_they_matter_to_me():
    ann, bo = player("Ann"), player("Bo")
    cases = [
        OutlookCase(("bust",), [bo]),
        OutlookCase(("17",), [ann, bo]),
        OutlookCase(("18",), []),
    ]
    [mine] = cut_events([Event("outlook", action="cut", cases=cases)], ann.id, hosts=False)
    assert mine.cases == [OutlookCase(("bust", "18"), []), OutlookCase(("17",), [ann])]
