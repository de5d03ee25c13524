"""Figures are nested dictionaries of numbers."""

import statistics


def across(runs, combine=statistics.median):
    """Combine the same figure of every run."""
    if isinstance(runs[0], dict):
        return {name: across([run[name] for run in runs], combine) for name in runs[0]}
    return combine(runs)


def with_spread(runs):
    """The median of each figure, and the same figures again under `least` and `most`."""
    return {**across(runs), "least": across(runs, min), "most": across(runs, max)}


def rounded(figures):
    """To the three digits that a measurement here can claim."""
    if isinstance(figures, dict):
        return {name: rounded(value) for name, value in figures.items()}
    if isinstance(figures, list):
        return [rounded(value) for value in figures]
    if isinstance(figures, float):
        return round(figures) if abs(figures) >= 100 else float(f"{figures:.3g}")
    return figures


def in_turns(repeats, **measurements):
    """Medians of measurements that take turns, so that the machine's drift hits all alike."""
    runs = [{name: measure() for name, measure in measurements.items()} for _ in range(repeats)]
    return across(runs)
