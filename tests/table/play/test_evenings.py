"""An evening's end, its places and awards, and the season."""

import pytest

from tests.support.evening import Evening
from tests.support.tables import Game
from upcard.protocol.history import RoundRecord, ShoeRecord
from upcard.protocol.refusals import Code
from upcard.protocol.views import EveningView
from upcard.table.coaching.bot_moves import bots_due
from upcard.table.commands.account_changes import forget
from upcard.table.model import participants
from upcard.table.model.evening import EveningRecord, SeasonScore

# Against the dealer's 19.
HANDS = {"W": ("ST", "SK"), "P": ("DT", "D9"), "L": ("CT", "C8"), "B": ("SA", "SQ")}


def play(game, outcomes, bet=10):
    """One round in which each player wins, pushes, loses or has a blackjack, by its letter."""
    first, second = zip(*(HANDS[letter] for letter in outcomes), strict=True)
    game.deal(" ".join([*first, "HT", *second, "H9"]), bet if game.table.rules.has_chips else None)
    while game.table.round_in_play:
        game.play("stand")


def casino(names="Ann Bo", preset="vegas", **options):
    """With a fresh shoe for each round, so that each can be stacked."""
    rules = {"penetration": 0} if preset == "vegas" else {}
    return Game(names, preset=preset, rules=rules, **options)


def places(game):
    return [(one.place, one.player.name, one.gain) for one in game.view.result.standings]


def awards(game):
    return {
        one.kind: (" ".join(player.name for player in one.players), one.amount)
        for one in game.view.result.awards
    }


def stored(game):
    return [record for record in game.history if isinstance(record, EveningRecord)]


@pytest.mark.parametrize("preset", ["vegas", "party"])
def test_the_last_round_ends_the_evening_and_equals_share_a_place(preset):
    game = casino("Ann Bo Cy Di", preset, rounds=2)
    play(game, "WWLP")
    assert (game.view.evening, game.view.result) == (EveningView(1, 2, 1, False), None)
    play(game, "WWLP")
    assert game.view.evening == EveningView(1, 2, 2, True)
    assert places(game) == [(1, "Ann", 20), (1, "Bo", 20), (3, "Di", 0), (4, "Cy", -20)]
    points = {id: score.points for id, score in game.table.season.items()}
    assert points == {"ann": 3, "bo": 3, "di": 2, "cy": 1}
    assert (len(stored(game)), game.events[-1].type) == (1, "evening_over")


def test_without_chips_the_places_go_by_wins_less_losses():
    game = Game("Ann Bo", rounds=3)
    for outcomes in "WP", "LW", "PP":
        game.deal(
            {"WP": "ST DT HT SK D9 H9", "LW": "CT ST HT C8 SK H9"}.get(
                outcomes, "DT ST HT D9 S9 H9"
            )
        )
        game.play("stand stand")
    assert places(game) == [(1, "Bo", None), (2, "Ann", None)]
    assert game.view.result.chart["ann"] == [(0, 0), (1, 1), (2, 0), (3, 0)]
    assert awards(game) == {}


def test_after_the_end_nothing_is_offered_until_the_rematch():
    game = casino(rounds=1)
    play(game, "WL")
    game.do("Ann", "add_bot")
    assert [seat.actions for seat in game.view.seats] == [(), (), ()]
    assert bots_due(game.table, watched=True) == []
    for verb in "ready", "rebuy", "deal", "last_round":
        assert game.refused("Ann", verb) == Code.ILLEGAL_ACTION

    game.do("Ann", "new_evening")
    assert (game.view.evening, game.view.result) == (EveningView(2, 1, 0, False), None)
    assert game.seat("Bo").chips == 1000
    game.do("Ann", "remove_bot", seat=2)
    play(game, "LW")
    assert game.table.season == {"ann": SeasonScore(3, 2), "bo": SeasonScore(3, 2)}
    assert [record.number for record in stored(game)] == [1, 2]


def test_the_last_round_is_the_one_in_play_or_else_the_next():
    game = casino(rounds=20)
    game.deal("ST CT HT SK C8 H9", bet=10)
    assert game.refused("Bo", "last_round") == Code.NOT_HOST
    game.do("Ann", "last_round")
    assert game.refused("Ann", "last_round") == Code.ILLEGAL_ACTION
    game.play("stand stand")
    assert game.view.evening == EveningView(1, 1, 1, True)

    game.do("Ann", "new_evening")
    assert game.view.evening.rounds == 20
    play(game, "WL")
    game.do("Ann", "last_round")
    assert game.view.evening == EveningView(2, 2, 1, False)
    play(game, "WL")
    assert game.view.evening.over


def test_a_command_that_leaves_the_rounds_out_keeps_them():
    game = casino()
    assert game.view.evening.rounds is None
    game.do("Ann", "configure", rounds=3)
    game.do("Ann", "configure", coach=False)
    play(game, "WL")
    assert game.refused("Ann", "configure", rounds=1, coach=True) == Code.BAD_REQUEST
    assert (game.view.evening.rounds, game.view.coach) == (3, False)
    game.do("Ann", "new_evening", rounds=None)
    assert game.view.evening == EveningView(2, None, 0, False)


@pytest.mark.parametrize("rounds", [0, 501, -1, 2.5, "20", True])
@pytest.mark.parametrize("verb", ["configure", "new_evening"])
def test_rounds_out_of_range_are_refused(verb, rounds):
    assert casino().refused("Ann", verb, rounds=rounds) == Code.BAD_REQUEST


def test_grants_and_fresh_stacks_buy_no_place():
    game = Game("Ann Bo", preset="vegas", rules={"penetration": 0, "starting_chips": 100}, rounds=2)
    play(game, "PL", bet=100)
    game.do("Bo", "rebuy")
    game.do("Ann", "grant", player="bo", amount=5000)
    play(game, "PW")
    assert places(game) == [(1, "Ann", 0), (2, "Bo", -90)]
    assert game.view.result.chart["bo"] == [(0, 0), (1, -100), (2, -90)]


def test_the_awards_are_those_that_the_record_supports():
    game = casino("Ann Bo Cy", rounds=5)
    for outcomes, bet in ("LBL", 100), ("WLL", 10), ("WBL", 10), ("PLW", 10), ("WLW", 90):
        play(game, outcomes, bet)
    # Cy was further down than Ann, and never made it up.
    assert awards(game) == {
        "biggest_win": ("Bo", 150),
        "best_comeback": ("Ann", 100),
        "most_blackjacks": ("Bo", 2),
    }


def test_an_award_that_everyone_would_share_is_not_given():
    game = casino("Ann Bo Cy Di", rounds=1)
    play(game, "WWWW")
    assert awards(game) == {}


def test_whoever_left_is_placed_and_bots_and_onlookers_are_not():
    game = casino(rounds=2)
    play(game, "LW")
    game.do("Bo", "leave")
    game.do("Cy", "chat", text="hello")
    game.do("Ann", "add_bot")
    game.stack("ST DT HT SK D9 H9")
    for name in "bot:1", "Ann":
        game.do(name, "bet", amount=5)
        game.do(name, "ready")
    game.play("stand stand")
    assert places(game) == [(1, "Bo", 10), (2, "Ann", -5)]


def test_a_crowd_of_onlookers_does_not_push_a_player_out_of_the_standings():
    game = casino()
    play(game, "LW")
    game.do("Bo", "leave")
    for number in range(participants.MOST_ONLOOKERS + 1):
        game.do(f"Onlooker{number}", "react", emoji="👍")
    game.do("Ann", "close")
    assert places(game) == [(1, "Bo", 10), (2, "Ann", -10)]


@pytest.mark.parametrize("verb", ["new_evening", "close"])
def test_an_evening_in_which_nobody_played_leaves_no_result(verb):
    game = casino()
    game.do("Ann", verb)
    assert (stored(game), game.table.season, game.view.evening.number) == ([], {}, 1)


@pytest.mark.parametrize("rounds", [None, 1])
def test_closing_in_mid_round_settles_it_and_stores_one_result_and_the_seed(rounds):
    game = casino(rounds=rounds)
    game.deal("ST CT HT SK C8 H9", bet=10)
    game.do("Ann", "close")
    assert [type(record) for record in game.history] == [RoundRecord, ShoeRecord, EveningRecord]
    assert places(game) == [(1, "Ann", 10), (2, "Bo", -10)]


def test_the_end_reveals_a_shoe_that_is_not_spent():
    game = Evening(preset="vegas", rounds=2).play_rounds(2)
    (shoe,) = game.download().shoes
    assert (shoe.last_round, bool(shoe.seed)) == (2, True)


def test_a_forgotten_player_keeps_their_place_but_not_their_name():
    game = casino(rounds=1)
    play(game, "LW")
    game.keep(forget(game.table, "bo", game.now, game.rng))
    assert places(game) == [(1, "Someone", 10), (2, "Ann", -10)]


@pytest.mark.parametrize(("preset", "rounds"), [("vegas", 150), ("party", 33), ("showdown", 7)])
def test_the_chart_and_the_places_agree_with_the_history(preset, rounds):
    game = Evening("Ann Bo Cy", preset=preset, rounds=rounds).play_rounds(rounds)
    worth = {"win": 1, "blackjack": 1, "push": 0}
    leads = {name.lower(): [0] for name in game.names}
    for round in reversed(game.download().rounds):
        for seat in round.seats:
            won = worth.get(seat.hands[0].outcome, -1) if seat.net is None else seat.net
            leads[seat.player].append(leads[seat.player][-1] + won)
    result = game.view.result
    for id, points in result.chart.items():
        assert points == [(played, leads[id][played]) for played, _ in points]
        assert (points[0][0], points[-1][0]) == (0, rounds)
        assert min(rounds, 16) < len(points) <= 33
    assert [leads[one.player.id][-1] for one in result.standings] == sorted(
        (lead[-1] for lead in leads.values()), reverse=True
    )
    assert result.chart.keys() == leads.keys()
