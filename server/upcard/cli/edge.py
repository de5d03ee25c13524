from json import dumps

from upcard.cli.failure import Failure
from upcard.cli.game_options import JsonOption, PresetOption, RuleOptions, given_rules


def edge(
    preset: PresetOption = "vegas", rule: RuleOptions = None, json: JsonOption = False
) -> None:
    """Work out the house edge of some rules, exactly."""
    from upcard.games.presets import PRESETS
    from upcard.strategy.advantage import edge_of
    from upcard.table.catalogue import chosen_game

    name, rules = chosen_game(preset, given_rules(rule, preset))
    percent = edge_of(PRESETS[name].game, rules)
    if percent is None:
        raise Failure(f"There is no exact edge for {name}. Try: upcard simulate --preset {name}")
    if json:
        print(dumps({"house_edge_pct": percent}))
        return
    who = "loses" if percent >= 0 else "wins"
    print(f"House edge: {percent:.3f}%")
    print(f"From a full shoe, the best play {who} {abs(percent):.2f} chips for each 100 bet.")
