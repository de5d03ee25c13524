import pytest

from upcard.remote import BadLink
from upcard.remote.links import JoinLink, Link, read_join_link, read_key, read_link, read_root

KEY = "Ab3_dEf-Gh1jKlMn0pQrS-"


@pytest.mark.parametrize(
    "pasted",
    [
        "https://cards.example/t/KEY",
        "  https://cards.example/t/KEY/ \r\n",
        "<https://cards.example/t/KEY>",
        "“https://cards.example/t/KEY”.",
        "Come and play: https://cards.example/t/KEY, now!",
        "[our table](https://cards.example/t/KEY)",
        "https://cards.example/t/KEY?utm_source=chat#top",
        "HTTPS://Cards.Example:443/t/KEY",
        "\u200bhttps://cards.example/t/\u200bKEY",
        "来玩吧：https://cards.example/t/KEY。快点",
        "「https://cards.example/t/KEY」",
        "https://cards.example/t/KEY\u200bsee you there",
        "https://cards.example/t/KEY%E3%80%82",
        "_https://cards.example/t/KEY_",
        "https://cards.example/t/KEY--Ann",
        "cards.example/t/KEY",
        "https://cards.example/tv/KEY",
        "wss://cards.example/ws/KEY",
        "https://cards.example/api/tables/KEY/history?limit=5",
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted):
    assert read_link(pasted.replace("KEY", KEY)) == Link("https://cards.example", KEY)
    assert read_join_link(pasted.replace("KEY", KEY)) is None


@pytest.mark.parametrize(
    "path", ["j/K7M2XP", "j/K7M 2XP.", "j/K7M%202XP/", "j?code=K7M+2XP&tv=on", "tv/K7M2XP now"]
)
def test_a_join_link_is_read_as_people_type_it(path):
    assert read_join_link(f"Go to cards.example/{path}") == JoinLink(
        "https://cards.example", "K7M2XP"
    )


@pytest.mark.parametrize("code", ["K7M2XP", "K\u0667M\u0662XP", "\u041a7\u041c2\u0425\u0420"])
def test_a_join_links_code_may_be_in_any_script_and_run_into_other_words(code):
    assert read_join_link(f"cards.example/j/{code}\u3067\u53c2\u52a0").code == code


@pytest.mark.parametrize(
    "pasted", ["KEY", " KEY\n", "KEY。", "KEY\u200b", "(KEY)", "x.example/t/KEY)"]
)
def test_a_key_is_read_alone_or_from_a_link(pasted):
    assert read_key(pasted.replace("KEY", KEY)) == KEY


@pytest.mark.parametrize(
    ("pasted", "root"),
    [
        ("localhost:8000", "http://localhost:8000"),
        ("192.168.1.7", "http://192.168.1.7"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
        ("https://cards.example/games/t/t/KEY", "https://cards.example/games/t"),
        ("https://cards.example/j/t/KEY", "https://cards.example/j"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_server_has_one_spelling(pasted, root):
    assert read_root(pasted) == root


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        KEY,
        "https://cards.example",
        "https://cards.example/t/",
        "ftp://cards.example/t/KEY",
        "https://cards.example:99999/t/KEY",
        "https://cards..example/t/KEY",
        "https://ann:secret@cards.example/t/KEY",
        "https://ann:secret@my-cards.example:8000/t/KEY",
        "a/" * 5000,
    ],
    ids=lambda pasted: pasted[:40],
)
def test_anything_else_is_a_bad_link(pasted):
    with pytest.raises(BadLink):
        read_link(pasted)
