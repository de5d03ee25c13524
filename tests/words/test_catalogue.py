"""The catalogue and the code agree. ESLint checks the client's calls too."""

import ast
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from tests.support.servers.server import ROOT
from upcard.games.poker import Category
from upcard.games.round import Outcome
from upcard.strategy import STYLES
from upcard.web.assets.page_words import keys_in
from upcard.words.languages import ENGLISH, TAGS, entries_in, source

MESSAGES = entries_in(source(ENGLISH))
PYTHON = [path.read_text() for path in (ROOT / "server/upcard").rglob("*.py")]
SCRIPTS = [path.read_text() for path in (ROOT / "client").rglob("*.js")]
PAGES = [path.read_text() for path in (ROOT / "client").glob("*.html")]


def calls_to(*names):
    for node in (node for text in PYTHON for node in ast.walk(ast.parse(text))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
            yield node


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_is_good_fluent_and_is_cut_where_its_messages_end(tag):
    body = parse(source(tag)).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    messages = [entry for entry in body if isinstance(entry, ftl.Message)]
    cut = {key: text for key, text in entries_in(source(tag)).items() if key[0] != "-"}
    assert [message.id.name for message in messages] == list(cut)
    for message in messages:
        (alone,) = parse(cut[message.id.name]).body
        assert alone.value.equals(message.value)


def test_every_key_is_used():
    # Python's f"game-{name}" is JavaScript's `game-${name}`.
    code = "".join(PYTHON).replace("-{", "-${") + "".join(SCRIPTS)
    in_pages = re.findall(r"{{([\w-]+)}}", "".join(PAGES))
    assert MESSAGES.keys() - keys_in(code) - set(in_pages) == set()


def test_every_key_that_a_page_or_a_script_names_is_there():
    named = re.findall(r"{{(\w+-[\w-]+)}}", "".join(PAGES))
    named += re.findall(r'\bsay(?:With)?\(\s*"(.+?)"', "".join(SCRIPTS))
    assert len(named) > 500
    assert set(named) - MESSAGES.keys() == set()


def test_the_server_gives_each_message_its_arguments():
    calls = [call for call in calls_to("say") if isinstance(call.args[0], ast.Constant)]
    assert len(calls) > 200
    for call in calls:
        needed = set(re.findall(r"[{(] ?\$(\w+)", MESSAGES[call.args[0].value]))
        assert needed == {keyword.arg for keyword in call.keywords}, ast.unparse(call)


def test_no_refusal_is_written_out_in_the_code():
    refusals = list(calls_to("Refusal", "BadField", "BadRules"))
    assert len(refusals) > 90
    for call in refusals:
        text = call.args[0 if call.func.id == "BadRules" else 1]
        assert not isinstance(text, ast.Constant | ast.JoinedStr), ast.unparse(call)


def test_keys_that_are_made_from_a_name_are_all_there():
    made = {f"{start}-{outcome}" for start in ("outcome", "verdict") for outcome in Outcome}
    made |= {f"{start}-{style}" for start in ("bot", "style") for style in STYLES}
    made |= {f"poker-{kind.name.lower().replace('_', '-')}" for kind in Category}
    assert made - MESSAGES.keys() == set()
