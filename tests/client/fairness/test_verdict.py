"""The page's judge, on rounds that the server's own table has played."""

import copy
from hashlib import sha256

import pytest

from tests.client.fairness.watching import WATCH, WatchedEvening
from tests.support.javascript import evaluate, verdicts
from upcard.cards import Rank
from upcard.games.blackjack import Blackjack
from upcard.games.dealing import deck_without
from upcard.games.presets import PRESETS, Preset, register
from upcard.table.audit.verification import verify

NOTHING_SEEN = {"shoes": {}, "rounds": {}}
NO_CARDS_SEEN = {"decks": 0, "dealt": {}, "held": {}}


class NoTens(Blackjack):
    deck = deck_without(Rank.TEN)


class TooFewCards(Blackjack):
    deck = Blackjack.deck[:16]


@pytest.mark.usefixtures("swap")
def test_honest_play_of_every_game_raises_no_alarm():
    register(Preset("no_tens", "No tens", "", NoTens(), PRESETS["european"].rules))
    register(Preset("few", "Few", "", TooFewCards()))
    tables = {preset: {"preset": preset} for preset in PRESETS} | {
        "to the last card": {
            "preset": "vegas",
            "rules": {"decks": 1, "penetration": 1, "resplit_aces": True},
        },
        "all at once": {"preset": "swap", "rules": {"together": True}},
    }
    evenings = {}
    for seed, (name, options) in enumerate(tables.items()):
        players = "ABCDEFG"[: PRESETS[options["preset"]].game.seats]
        game = WatchedEvening(" ".join(players), seed, **options).play_rounds(8)
        game.do(players[-1], "leave")
        game.do("A", "new_evening")
        evenings[name] = game.evidence()

    rounds = [round for _, history in evenings.values() for round in history["rounds"]]
    actions = {decision["action"] for round in rounds for decision in round["decisions"]}
    assert actions >= {"hit", "double", "split", "surrender", "swap"}
    assert any(round["void"] for round in rounds)
    judged = dict(zip(tables, map(set, evaluate(WATCH, list(evenings.values()))), strict=True))
    assert judged == {name: {"consistent"} for name in tables}


def played(preset, moves, **options):
    """Ann and Bo's first round in which each makes the first of `moves`, and then the last."""
    game = WatchedEvening("Ann Bo", preset=preset, **options)
    for _ in range(20):
        game.deal(bet=game.table.rules.has_chips and 5)
        moved = []
        while game.table.round_in_play:
            seat = next(seat for seat in game.view.seats if seat.turn or seat.actions)
            game.do(seat.player.name, moves[-1 if seat.seat in moved else 0])
            moved.append(seat.seat)
        if set(moved) == {0, 1}:
            return game
    raise AssertionError("Ann and Bo never both had a turn")


def verdicts_after(game, forgeries):
    """Of someone who saw nothing, so that the record must give itself away."""
    history, cases = game.evidence()[1], {}
    for name, forge in ({"honest": lambda shoe, round: None} | forgeries).items():
        shoe, round = copy.deepcopy((history["shoes"][0], history["rounds"][0]))
        forge(shoe, round)
        cases[name] = shoe, [round], NOTHING_SEEN
    judged = verdicts(cases)
    assert judged.pop("honest") == "consistent"
    return judged


def cards_of(round, seat):
    return round["seats"][seat]["hands"][0]["cards"]


def exchange(ours, here, theirs, there):
    ours[here], theirs[there] = theirs[there], ours[here]


def exchange_draws(shoe, round):
    exchange(cards_of(round, 0), -1, cards_of(round, 1), -1)


def serve_bo_first(shoe, round):
    exchange_draws(shoe, round)
    round["decisions"] = sorted(round["decisions"], key=lambda decision: -decision["seat"])


IN_ANY_GAME = {
    "the hole card given to Ann": lambda _, round: exchange(
        cards_of(round, 0), 0, round["dealer"], 1
    ),
    "the dealer's cards turned": lambda _, round: round["dealer"].reverse(),
    "each other's draws": exchange_draws,
    "a draw that nobody asked for": lambda _, round: round.update(decisions=[]),
    "a card kept from its hand": lambda _, round: cards_of(round, 0).pop(),
    "a card left blank": lambda _, round: cards_of(round, 0).__setitem__(0, None),
    "a decision of an empty seat": lambda _, round: round.update(
        decisions=[*round["decisions"], {"seat": 4, "action": "stand"}]
    ),
}


def test_a_built_in_game_is_held_to_what_the_page_knows_of_it():
    usual = {"deck": [card.code for card in Blackjack.deck], "decks": 1, "passes": 2}
    usual |= {"dealer_cards": 2, "draws": {"hit": 1}, "discards": {}}
    forgeries = IN_ANY_GAME | {
        "Bo served out of turn": serve_bo_first,
        "a dealing, even a true one": lambda shoe, _: shoe.update(dealing=usual),
        "an unknown game without one": lambda _, round: round.update(preset="constructor"),
    }
    judged = verdicts_after(played("classic", ["hit", "stand"]), forgeries)
    assert judged == dict.fromkeys(forgeries, "mismatch")


def test_a_party_is_held_to_its_lanes():
    def swap_lanes(shoe, round):
        exchange_draws(shoe, round)
        exchange(round["cards"], 6, round["cards"], 7)

    def add_pledges(shoe, _):
        shoe["contributions"] = [*shoe["contributions"], *[{"pledge": "0" * 64}] * 199]

    forgeries = IN_ANY_GAME | {
        "each other's lanes": swap_lanes,
        "a card listed that no hand holds": lambda _, round: round["cards"].append("SA"),
        "more pledges than seats": add_pledges,
    }
    judged = verdicts_after(played("party", ["hit", "stand"]), forgeries)
    assert judged == dict.fromkeys(forgeries, "mismatch")


def test_over_thirty_pledges_prove_a_shoe_only_to_someone_who_opened_at_a_large_party():
    history = played("party", ["stand"]).evidence()[1]
    shoe, round = history["shoes"][0], history["rounds"][0]

    def opened_among(count, as_a_cut=False):
        given = [*shoe["contributions"], *[{"pledge": "0" * 64}] * (count - 2)]
        pledges = [one["pledge"] for one in given]
        opening = {"contribution": given[0]["contribution"], "pledges": pledges}
        if as_a_cut:
            opening["hash"] = sha256(bytes.fromhex("".join(pledges))).hexdigest()
        saw = {
            "shoes": {shoe["number"]: {"commitments": [], "openings": [opening]}},
            "rounds": {round["number"]: {"shoe": shoe["number"], **NO_CARDS_SEEN}},
        }
        return shoe | {"contributions": given}, [round], saw

    cases = {"30": opened_among(30), "31": opened_among(31), "large": opened_among(31, True)}
    assert verdicts(cases) == {"30": "verified", "31": "consistent", "large": "verified"}


def test_both_checkers_follow_a_lane_off_the_end_of_the_shoe():
    """Nobody who plays to win gets this far: every seat splits what it can, and hits to 21."""
    names = [f"P{number}" for number in range(30)]
    game = WatchedEvening(" ".join(names), seed=5, preset="party", rules={"max_hands": 4})
    game.deal(bet=5)
    for name in names:
        while turn := game.seat(name).turn:
            game.do(name, next(a for a in ("split", "hit", "stand") if a in turn.actions))
    assert game.table.shoe.ran_out
    assert verify(game.download()).verified == 1
    assert evaluate(WATCH, [[game.frames[-40:], game.evidence()[1]]]) == [["consistent"]]


@pytest.mark.usefixtures("swap")
@pytest.mark.parametrize("together", [False, True])
def test_an_added_game_is_held_to_its_dealing(together):
    def keep_the_discard(shoe, round):
        round["seats"][0]["hands"][0]["cards"] = [round["cards"][at] for at in (0, 3, 6)]

    forgeries = IN_ANY_GAME | {
        "a discard kept": keep_the_discard,
        "no dealing": lambda shoe, _: shoe.pop("dealing"),
        "another deck": lambda shoe, _: shoe["dealing"].update(deck=shoe["dealing"]["deck"][1:]),
        "another number of decks": lambda shoe, _: shoe["dealing"].update(decks=2),
    }
    judged = verdicts_after(played("swap", ["swap"], rules={"together": together}), forgeries)
    assert judged == dict.fromkeys(forgeries, "mismatch")


def test_a_deck_arranged_to_suit_the_key_is_caught(swap):
    """The cards do follow from this deck and the key. Only its order gives it away."""
    game = played("swap", ["keep"])

    def arrange(shoe, round):
        ours, theirs = round["cards"][0], round["cards"][2]
        deck = shoe["dealing"]["deck"]
        exchange(deck, deck.index(ours), deck, deck.index(theirs))
        exchange(round["cards"], 0, round["cards"], 2)
        exchange(cards_of(round, 0), 0, round["dealer"], 0)

    assert verdicts_after(game, {"arranged": arrange}) == {"arranged": "mismatch"}


def test_a_record_that_holds_together_must_also_be_what_was_seen(swap):
    frames, honest = played("swap", ["swap"]).evidence()
    other_dealing = copy.deepcopy(honest)
    other_dealing["shoes"][0]["dealing"]["sorts_hands"] = True
    misled = copy.deepcopy(frames)
    for _, state, _ in misled:
        for event in state["events"]:
            if event["type"] == "action":
                event["seat"] = 1 - event["seat"]
    evenings = [[frames, honest], [[], other_dealing], [frames, other_dealing], [misled, honest]]
    assert evaluate(WATCH, evenings) == [["consistent"], ["consistent"], ["mismatch"], ["mismatch"]]
