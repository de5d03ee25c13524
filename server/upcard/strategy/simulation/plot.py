"""A picture of a simulation. It needs the `plot` extra."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from upcard.games.chips import CHIP
from upcard.strategy.simulation.tally import Tally

FORMATS = ("png", "svg", "pdf", "jpg", "jpeg", "webp")
# The error bars of rarer counts would dwarf the rest.
_LEAST_SHARE_OF_ROUNDS = 0.005
_AHEAD, _BEHIND, _INK = "#1b7f5c", "#b8442f", "#333333"


def draw(tally: Tally, title: str, file: Path) -> None:
    figure = Figure(figsize=(11, 4.5), dpi=120, layout="constrained")
    figure.suptitle(title)
    for position, panel in enumerate((_bankroll, _edge_by_true_count), start=1):
        axes = figure.add_subplot(1, 2, position)
        axes.axhline(0, color=_INK, linewidth=0.6)
        axes.spines[["top", "right"]].set_visible(False)
        panel(axes, tally)
    figure.savefig(file)


def _bankroll(axes: Axes, tally: Tally) -> None:
    rounds, nets = zip((0, 0), *tally.bankroll, (tally.rounds, tally.net), strict=True)
    axes.plot(rounds, [net / CHIP for net in nets], color=_AHEAD if tally.net > 0 else _BEHIND)
    axes.set(title="Bankroll", xlabel="Rounds", ylabel="Chips won")
    axes.locator_params(axis="x", nbins=5, integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:,.0f}")


def _edge_by_true_count(axes: Axes, tally: Tally) -> None:
    least = tally.rounds * _LEAST_SHARE_OF_ROUNDS
    common = {count: part for count, part in tally.by_true_count().items() if part.rounds >= least}
    edges = [-part.house_edge_pct for part in common.values()]
    axes.bar(
        list(common),
        edges,
        yerr=[part.standard_error_pct or 0 for part in common.values()],
        color=[_AHEAD if edge > 0 else _BEHIND for edge in edges],
        ecolor=_INK,
    )
    axes.set(
        title="Player's edge by true count",
        xlabel="True count before the deal, rounded down",
        ylabel="Percent of the bet, ± one standard error",
    )
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
