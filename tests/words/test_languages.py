"""A language is a folder of text, and a page comes in one."""

import html
import re

import httpx
import pytest

from tests.support.made_up_languages import LONG, RIGHT_TO_LEFT, install, said
from upcard.web.assets.client_files import ClientFiles
from upcard.words import languages, say
from upcard.words.languages import ENGLISH, Language, nearest


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    """One file, with a term and a broken message, and without most of the keys."""
    (tmp_path / "en").symlink_to(languages.FOLDER / "en")
    (tmp_path / "es").mkdir()
    text = "-mesa = mesa\r\n# Nota\r\ntable-of-host = La { -mesa } de { $host }\r\n"
    text += "join-sit = Sentarse\r\nopen-rules = { Reglas\r\n"
    (tmp_path / "es/todo.ftl").write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return Language("es")


def test_a_translation_is_one_file_and_what_it_lacks_is_english(spanish):
    assert say("table-of-host", host="Ann").to(spanish) == "La mesa de Ann"
    assert say("name-someone").to(spanish) == "Someone"
    page = ClientFiles().page("table.html", 1, "", spanish, {"name": "", "key": "", "join": ""})
    for part in '<html lang="es" dir="ltr"', ">Sentarse<", "-mesa=mesa", "words/es.ftl":
        assert part in page
    assert "Nota" not in page
    for english in ">Rules<", ">Your name<", "\nprompt-bet=Place your bet":
        assert english in page


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("es-MX", "es"),
        ("pt-PT", "pt-BR"),
        ("xx PT-br es", "pt-BR"),
        ("en-US es", "en"),
        ("../es * -", "en"),
    ],
)
def test_a_browser_gets_its_nearest_language(monkeypatch, wanted, found):
    monkeypatch.setattr(languages, "TAGS", ["en", "en-XA", "es", "pt-BR"])
    assert nearest(wanted.split()).tag == found


def test_the_long_language_is_40_percent_longer():
    install()
    keys = [
        key
        for key, text in languages.entries_in(languages.source(ENGLISH)).items()
        if "{" not in text
    ]
    english, long = (
        sum(len(say(key).to(one)) for key in keys)
        for one in map(languages.language, (ENGLISH, LONG))
    )
    assert 1.4 <= long / english < 1.45


def test_the_first_paint_is_in_the_browsers_language_and_programs_get_english(server):
    asking = {"accept-language": f"xx,{RIGHT_TO_LEFT};q=0.9,en;q=0.8"}
    page = server.http.get(server.player("Ann").host()["url"], headers=asking)
    assert f'<html lang="{RIGHT_TO_LEFT}" dir="rtl"' in page.text
    assert "Accept-Language" in page.headers["vary"]
    title = html.unescape(re.search("<title>(.*)</title>", page.text)[1])
    assert said("Ann's table", RIGHT_TO_LEFT).match(title)
    assert "table" not in title

    refusal = server.http.post("/api/me", json={"name": "x" * 40}, headers=asking).json()
    assert refusal["message"] == "A name has at most 32 characters, not 40."
    phrase = {"key": "name-too-long", "args": {"most": 32, "length": 40}}
    assert refusal["words"] == {"message": phrase}


def test_a_page_holds_only_the_words_that_it_needs_at_first():
    client, english = ClientFiles(), languages.language(ENGLISH)
    page = client.page("table.html", 1, "", english, {"name": "", "key": "", "join": ""})
    rest = client.asset("words/en.ftl").plain.decode()

    def places(key):
        return [f"\n{key}=" in text for text in (page, rest)]

    assert places("prompt-bet") == places("bot-basic") == [True, False]
    assert places("menu-device") == places("rules-in-short") == [False, True]
    assert places("tv-thanks") == places("not-json") == [False, False]
    assert places("close-table") == [False, False]
    assert "\nclose-table=" in client.asset("words/en.host.ftl").plain.decode()
    assert client.asset("words/xx.ftl") is None


@pytest.mark.parametrize(
    ("asked", "kept"), [("pt-PT", "pt-BR"), ("zh-CN", "zh-Hans"), ("\0;\r\n", "en"), ("xx", "en")]
)
def test_only_a_language_of_ours_is_kept(server, asked, kept):
    answer = httpx.post(f"{server.url}/api/language", json={"tag": asked}, trust_env=False)
    assert (answer.cookies["upcard-language"], answer.json()) == (kept, {"tag": kept})


@pytest.mark.parametrize(
    ("language", "title"),
    [("en", "\u200e\u2068שרה!\u2069's table"), ("ar", "طاولة שרה!")],
)
def test_a_hosts_name_cannot_turn_the_first_paints_title_round(server, language, title):
    page = server.http.get(
        server.player("שרה!").host()["url"], headers={"accept-language": language}
    )
    assert f"<title>{title}</title>" in html.unescape(page.text)


@pytest.mark.parametrize(("cookie", "shown"), [("ja", "ja"), ("../ja", "fr"), ("", "fr")])
def test_a_choice_comes_before_the_browsers_list(server, cookie, shown):
    headers = {"accept-language": "de;q=0, fr-CA;q=0.5", "cookie": f"upcard-language={cookie}"}
    assert f'<html lang="{shown}"' in server.http.get("/", headers=headers).text
