import pytest

from upcard.protocol.refusals import Refusal
from upcard.protocol.text import player_name


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李小龍",
        "مريم",
        "می\u200cخواهم",
        "श्रीमती",
        "น้ำผึ้ง",
        "👩\u200d👩\u200d👧",
        "<b>O'Neil</b>",
        "=1+1",
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert player_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn\u2066", "Ann"),
        ("A\x1b\x00nn\u200b", "Ann"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 4),
        ("x" + "\u0336\u200b" * 50, "x" + "\u0336" * 4),
    ],
)
def test_what_would_disturb_a_page_or_a_terminal_is_dropped(typed, name):
    assert player_name(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "\u200d", "\u3164", "\u0301", "x" * 33])
def test_an_invisible_or_overlong_name_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        player_name(typed)
    assert refused.value.code == "bad_name"


@pytest.mark.parametrize(
    "typed", ["Dealer", "the DEALER", "DeaIer", "D\u0435aler!", "Ｄｅａｌｅｒ", "Déaler"]
)
def test_nobody_is_called_dealer(typed):
    with pytest.raises(Refusal, match="dealer's"):
        player_name(typed)
