from json import dumps

from upcard.cli.failure import Failure
from upcard.cli.game_options import JsonOption, PresetOption, RuleOptions, given_rules


def edge(
    preset: PresetOption = "vegas", rule: RuleOptions = None, json: JsonOption = False
) -> None:
    """Work out the house edge of some rules, exactly."""
    from upcard.strategy.advantage import house_edge
    from upcard.strategy.sight import Variant, variant_of
    from upcard.table.catalogue import chosen_game

    name, rules = chosen_game(preset, given_rules(rule, preset))
    if variant_of(name) is not Variant.STANDARD:
        raise Failure(f"There is no exact edge for {name}. Try: upcard simulate --preset {name}")
    percent = house_edge(rules)
    if json:
        print(dumps({"house_edge_pct": percent}))
        return
    who = "loses" if percent >= 0 else "wins"
    print(f"House edge: {percent:.3f}%")
    print(f"From a full shoe, the best play {who} {abs(percent):.2f} chips for each 100 bet.")
