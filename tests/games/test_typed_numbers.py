import pytest

from upcard.games.typed_numbers import read_fraction, read_number, read_whole


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (25, ["25", " 25 ", "+25", "025", "25.0", "25,00", "٢٥", "۲۵", "２５", "२५", "٢٥٫٠"]),
        (1000, ["1.000", "1,000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1’000", "1_000"]),
        (1000, ["1.000,00", "1,000.0", "1 000,00", "1000.00", "١٬٠٠٠", "１，０００", "１．０００"]),
        (100_000, ["1,00,000", "100.000", "१,००,०००", "1,00,000.00"]),
        (12_345_678, ["12.345.678", "1,23,45,678"]),
    ],
)
def test_a_whole_number_is_read_as_any_country_writes_it(number, spellings):
    assert [*map(read_whole, spellings)] == [number] * len(spellings)


@pytest.mark.parametrize(
    "typed",
    [
        *("", ".", "7.5", "7,50", "0.750", "٧٫٥", "1.00.0", "1.000.0", "1,000.000", "1.000,50"),
        *("1,0000", "1000.000", "10 00", "1,00,000,00", "2²", "1e2", "nan", "9" * 5000),
    ],
    ids=lambda typed: typed[:12],
)
def test_a_fraction_or_a_doubtful_number_is_not_guessed_at(typed):
    assert read_whole(typed) is None


def test_an_option_also_takes_what_a_program_would_write():
    assert [*map(read_number, ["1.000", "1e6", "7.5", "7,5", "inf"])] == [
        1000,
        1e6,
        7.5,
        None,
        None,
    ]


@pytest.mark.parametrize("typed", ["0.750", "0,75", ".75", "75%", "75 %", "٠٫٧٥", "７５％"])
def test_a_fraction_stays_one(typed):
    assert read_fraction(typed) == 0.75
