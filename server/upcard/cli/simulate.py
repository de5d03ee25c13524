from __future__ import annotations

import secrets
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from upcard.cli.failure import Failure
from upcard.cli.game_options import JsonOption, PresetOption, RuleOptions, given_rules

if TYPE_CHECKING:
    from upcard.strategy.simulation.tally import Tally

_MOST_ROUNDS = 10**12
_MULTIPLES = {"k": 10**3, "m": 10**6}
_INTERRUPTED = 130


def simulate(
    preset: PresetOption = "vegas",
    rule: RuleOptions = None,
    style: Annotated[
        str, Option(metavar="NAME", help="How to play: dealer, basic, counter or exact.")
    ] = "basic",
    rounds: Annotated[str, Option(metavar="N", help="How many, such as 50000 or 5m.")] = "100k",
    seed: Annotated[int | None, Option(metavar="N", help="Repeat an earlier run.")] = None,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the bankroll and the edge by true count.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Play many rounds in one style, and measure the edge."""
    from upcard.games.rules import BadRules, look_up
    from upcard.strategy.simulation import run
    from upcard.strategy.styles import STYLES
    from upcard.table.catalogue import chosen_game

    name, rules = chosen_game(preset, given_rules(rule, preset))
    try:
        style = look_up("style", style, STYLES)
    except BadRules as error:
        raise Failure(str(error)) from None
    wanted = _number_of_rounds(rounds)
    draw = _plotter(plot) if plot else None
    seed = secrets.randbelow(10**9) if seed is None else seed

    tally = _follow(run.simulate(name, rules, style, wanted, seed), wanted)
    stopped = tally.rounds < wanted
    title = f"{tally.rounds:,} rounds of {name}, {style} style, seed {seed}"
    if json:
        print(dumps({**_figures(tally), "seed": seed, "interrupted": stopped}))
    else:
        print(f"Stopped after {title}" if stopped else title, *_in_words(tally), sep="\n")
    if draw and tally.rounds:
        draw(tally, title)
    if stopped:
        raise Exit(_INTERRUPTED)


def _number_of_rounds(typed: str) -> int:
    from upcard.games.typed_numbers import read_fraction, read_number, read_whole

    text = typed.strip().lower()
    if multiple := _MULTIPLES.get(text[-1:]):
        # With a suffix, a point is a decimal point, as in 1.250m.
        times = text[:-1]
        factor = ("." not in times and read_whole(times)) or read_fraction(times) or 0
        number = round(factor * multiple, 3)
    else:
        number = read_number(text) or 0
    if 1 <= number <= _MOST_ROUNDS and not number % 1:
        return int(number)
    raise Failure(f"--rounds takes a whole number from 1 to {_MOST_ROUNDS:,}, not {typed!r}.")


def _plotter(file: Path) -> Callable[[Tally, str], None]:
    """Checks now that the plot can be made, and not only at the end of a long run."""
    try:
        from upcard.strategy.simulation.plot import FORMATS, draw
    except ImportError:
        raise Failure("--plot needs the plot extra. Run: pip install matplotlib") from None
    if file.suffix[1:].lower() not in FORMATS:
        raise Failure(f"--plot takes a file that ends in one of {', '.join(FORMATS)}, not {file}.")
    if not file.parent.is_dir():
        raise Failure(f"Cannot write {file}: there is no folder {file.parent}.")

    def save(tally: Tally, title: str) -> None:
        try:
            draw(tally, title, file)
        except OSError as error:
            raise Failure(f"Cannot write {file}: {error.strerror}.") from None

    return save


def _follow(stints: Generator[Tally, None, None], wanted: int) -> Tally:
    """Adds up the stints, behind a progress bar, until they end or Ctrl-C is pressed."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from upcard.strategy.simulation.tally import Tally

    tally, console = Tally(), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), closing(stints), progress:
        bar = progress.add_task("Dealing", total=wanted)
        for stint in stints:
            # One assignment, so that Ctrl-C cannot leave a stint half added.
            tally = tally.followed_by(stint)
            progress.update(bar, completed=tally.rounds)
    return tally


def _figures(tally: Tally) -> dict[str, object]:
    from upcard.games.chips import in_chips

    return {
        "house_edge_pct": tally.house_edge_pct if tally.rounds else None,
        "standard_error_pct": tally.standard_error_pct,
        "rounds": tally.rounds,
        "wagered": in_chips(tally.wagered),
        "net": in_chips(tally.net),
        "outcomes": dict(tally.outcomes.most_common()),
    }


def _in_words(tally: Tally) -> list[str]:
    from upcard.games.chips import in_chips

    if not tally.rounds:
        return []
    error = tally.standard_error_pct
    spread = "" if error is None else f", with a standard error of {error:.3f}"
    hands = tally.outcomes.total()
    return [
        f"House edge: {tally.house_edge_pct:.3f}%{spread}",
        f"Net: {in_chips(tally.net):+,} chips on first bets of {in_chips(tally.wagered):,}",
        *(
            f"{outcome:<10} {number:>13,} {number / hands:>7.2%}"
            for outcome, number in tally.outcomes.most_common()
        ),
    ]
