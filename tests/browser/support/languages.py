import pytest

from tests.support.made_up_languages import TRANSLATIONS


def in_each_language(*others):
    """Runs a test in every translation, and in these too. CI takes German and Arabic."""
    return pytest.mark.parametrize(
        "language",
        [
            pytest.param(tag, marks=() if tag in ("de", "ar") else pytest.mark.long)
            for tag in (*others, *TRANSLATIONS)
        ],
    )
