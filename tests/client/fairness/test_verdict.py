"""The page's judge, on rounds that the server's own table has played."""

import pytest
from msgspec import to_builtins

from tests.support.evening import Evening
from tests.support.javascript import evaluate, verdicts
from upcard.games.presets import PRESETS
from upcard.table.play.shoes import shoe_frame

WATCH = """async ([frames, { shoes, rounds }]) => {
  const { Witness } = await import("./fairness/witness.js");
  const { judge } = await import("./fairness/verdict.js");
  const witness = new Witness();
  witness.attend("a table");
  for (const [shoe, state] of frames) witness.seeShoes(shoe), witness.seeCards(state);
  return shoes.filter(({ seed }) => seed).map((shoe) => judge(shoe, rounds, witness.testimony));
}"""


class WatchedEvening(Evening):
    def __init__(self, *arguments, **options):
        self.frames = []
        super().__init__(*arguments, **options)

    def keep(self, change):
        super().keep(change)
        state = {"seq": len(self.frames), "table": self.view, "events": change.events}
        self.frames.append(to_builtins([shoe_frame(self.table), state]))


@pytest.mark.long
def test_honest_play_of_every_game_raises_no_alarm():
    to_the_end = {"preset": "vegas", "rules": {"decks": 1, "penetration": 1, "resplit_aces": True}}
    for seed, options in enumerate([to_the_end, *({"preset": preset} for preset in PRESETS)]):
        game = WatchedEvening("A B C D E F G", seed, **options).play_rounds(12)
        game.do("G", "leave")
        game.do("A", "new_evening")
        evening = [game.frames, to_builtins(game.download())]
        assert set(evaluate(WATCH, evening)) == {"consistent"}, options


def test_the_shoes_own_cards_in_the_wrong_hands_are_caught():
    history = to_builtins(Evening("Ann", preset="classic").play_rounds(1).download())
    [shoe], [round] = history["shoes"], history["rounds"]

    def dealt(ours, theirs):
        seat = round["seats"][0] | {"hands": [{"cards": ours}]}
        played = round | {"cards": round["cards"][:4], "seats": [seat], "dealer": theirs}
        return shoe, [played], {"shoes": {}, "rounds": {}}

    first, upcard, second, hole = round["cards"][:4]
    cases = {
        "honest": dealt([first, second], [upcard, hole]),
        "swapped": dealt([first, hole], [upcard, second]),
        "turned": dealt([first, second], [hole, upcard]),
    }
    assert verdicts(cases) == {"honest": "consistent", "swapped": "mismatch", "turned": "mismatch"}
