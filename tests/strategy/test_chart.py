import msgspec
import pytest

from tests.strategy.terms import rules_of
from upcard.games.presets import PRESETS
from upcard.strategy.chart import Chart, chart


def cells(preset, kind, label):
    rows = chart(PRESETS[preset].game, rules_of(preset)).rows
    return " ".join(next(row.cells for row in rows if (row.kind, row.label) == (kind, label)))


@pytest.mark.parametrize("preset", ["classic", "vegas", "european", "open", "solo"])
def test_a_chart_is_plain_data_whose_legend_explains_every_cell(preset):
    derived = chart(PRESETS[preset].game, rules_of(preset))
    assert msgspec.json.decode(msgspec.json.encode(derived), type=Chart) == derived
    assert {len(row.cells) for row in derived.rows} == {len(derived.columns)}
    assert {cell for row in derived.rows for cell in row.cells} == set(derived.legend)


def test_the_legend_is_in_words():
    assert chart(PRESETS["vegas"].game, rules_of()).legend["Ds"] == "Double, else stand"


def test_a_game_of_hit_or_stand_has_no_other_play_and_no_pairs():
    classic = chart(PRESETS["classic"].game, rules_of("classic"))
    assert set(classic.legend) == {"H", "S"}
    assert {row.kind for row in classic.rows} == {"hard", "soft"}


def test_with_no_hole_card_less_is_staked_against_a_ten_or_an_ace():
    assert cells("european", "hard", "11").endswith("Dh H H")
    assert cells("european", "pair", "8").endswith("Ph H H")
    assert cells("european", "pair", "A").endswith("Ph Ph H")


def test_against_an_open_dealer_the_columns_are_totals():
    assert chart(PRESETS["open"].game, rules_of("open")).columns == ("17", "18", "19", "20", "21")
    assert cells("open", "hard", "19") == "S S S H H"


def test_with_no_dealer_there_is_one_column():
    assert (cells("solo", "hard", "11"), cells("solo", "hard", "13")) == ("H", "S")


def test_poker_has_no_chart():
    assert chart(PRESETS["showdown"].game, rules_of("showdown")) is None
