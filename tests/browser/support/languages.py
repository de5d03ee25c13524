import pytest

from tests.support.made_up_languages import TRANSLATIONS

GERMAN_AND_ARABIC_IN_CI = [
    pytest.param(tag, marks=() if tag in ("de", "ar") else pytest.mark.long) for tag in TRANSLATIONS
]
