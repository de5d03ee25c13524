"""Each translation says all that the English does, with its arguments and every plural form."""

import pytest
from babel import Locale
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from tests.support.made_up_languages import TRANSLATIONS
from upcard.words.languages import ENGLISH, entries_in, source

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# Above a message whose wording suits any number, as "Rounds: 5" does.
ANY_NUMBER = "Any number."


class Parts(Visitor):
    """A message's arguments, and the variants of each of its choices."""

    def __init__(self, message):
        self.printed, self.choices, self.terms = set(), [], set()
        self.suits_any_number = bool(message.comment) and ANY_NUMBER in message.comment.content
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.printed.add(node.id.name)

    def visit_TermReference(self, node):
        self.terms.add(node.id.name)

    def visit_SelectExpression(self, node):
        by = node.selector
        is_ordinal = isinstance(by, ftl.FunctionReference) and by.id.name == "ORDINAL"
        variable = by.arguments.positional[0] if isinstance(by, ftl.FunctionReference) else by
        named = {one.key.name for one in node.variants if isinstance(one.key, ftl.Identifier)}
        default = {getattr(one.key, "name", "") for one in node.variants if one.default}
        self.choices.append((variable.id.name, is_ordinal, named, default))
        for variant in node.variants:
            self.visit(variant.value)

    @property
    def arguments(self):
        return self.printed | {name for name, *_ in self.choices}

    @property
    def plurals(self):
        return [
            (name, named)
            for name, is_ordinal, named, _ in self.choices
            if not is_ordinal and named <= PLURAL_FORMS and len(named) > 1
        ]

    def cases(self, with_defaults):
        return {
            (name, case)
            for name, _, named, default in self.choices
            for case in named - PLURAL_FORMS - (set() if with_defaults else default)
        }


def messages(fluent):
    return {one.id.name: Parts(one) for one in parse(fluent).body if isinstance(one, ftl.Message)}


def faults_in(fluent, english, tag):
    ours, theirs = messages(fluent), messages(english)
    terms = {one.id.name for one in parse(fluent).body if isinstance(one, ftl.Term)}
    forms = {Locale.parse(tag, sep="-").plural_form(count) for count in range(1000)} | {"other"}
    yield from (f"{key} is missing" for key in theirs if key not in ours)
    yield from (f"{key} is spare" for key in ours if key not in theirs)
    for key in (key for key in theirs if key in ours):
        mine, model = ours[key], theirs[key]
        if wrong := (mine.arguments - model.arguments) | (model.printed - mine.printed):
            yield f"{key} has or lacks the argument {min(wrong)}"
        if unknown := mine.terms - terms:
            yield f"{key} uses the unknown term {min(unknown)}"
        if lacking := model.cases(with_defaults=False) - mine.cases(with_defaults=True):
            yield f"{key} lacks the case {min(lacking)[1]}"
        for _, named in mine.plurals:
            if lacking := forms - named:
                yield f"{key} lacks the plural form {min(lacking)}"
        counted = {name for name, _ in model.plurals} - {name for name, _ in mine.plurals}
        if counted and len(forms) > 1 and not mine.suits_any_number:
            yield f"{key} has no plural forms for {min(counted)}"


def what_players_read():
    for_programs = entries_in(source(ENGLISH, "programs"))
    entries = entries_in(source(ENGLISH))
    return "\n".join(text for key, text in entries.items() if key not in for_programs)


@pytest.mark.parametrize("tag", TRANSLATIONS)
def test_a_translation_is_whole(tag):
    assert list(faults_in(source(tag), what_players_read(), tag)) == []


CHIPS = "a-key = { $count ->\n [one] { $count } chip\n *[other] { $count } chips\n}"
SUIT = "a-key = { $suit ->\n [S] spades\n *[H] hearts\n}"


@pytest.mark.parametrize(
    ("english", "russian", "faults"),
    [
        ("a-key = Hit", "", ["a-key is missing"]),
        ("", "a-key = x", ["a-key is spare"]),
        ("a-key = { $name }", "a-key = { $nom }", ["a-key has or lacks the argument name"]),
        ("a-key = Hit", "a-key = { -hit }", ["a-key uses the unknown term hit"]),
        (SUIT, "a-key = x", ["a-key lacks the case S"]),
        (CHIPS, CHIPS, ["a-key lacks the plural form few"]),
        (CHIPS, "a-key = { $count }", ["a-key has no plural forms for count"]),
        (CHIPS, f"# {ANY_NUMBER}\na-key = {{ $count }}", []),
    ],
)
def test_each_kind_of_fault_is_found(english, russian, faults):
    assert list(faults_in(russian, english, "ru")) == faults
