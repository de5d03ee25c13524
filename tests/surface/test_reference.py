"""docs/protocol.md and the OpenAPI description leave nothing out."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from tests.support.servers.server import ROOT
from tests.surface.reference_page import (
    COMMAND_SECTIONS,
    FRAME_SECTIONS,
    missing_fields,
    sections,
    words_in_code,
)
from upcard.node import rates
from upcard.protocol.reading import COMMANDS
from upcard.protocol.refusals import CLOSE_CODES, Code
from upcard.protocol.schema import FRAMES, socket_schema
from upcard.web import limits
from upcard.web.routes.all_routes import OPERATIONS
from upcard.words import say

PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def test_the_page_names_every_route():
    routes = [f"`{one.method} {one.documented_path}`" for one in OPERATIONS]
    assert [route for route in routes if route not in PAGE] == []


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        (COMMANDS, COMMAND_SECTIONS),
        (FRAMES, [*FRAME_SECTIONS, "The `state` frame", "Frames of changes"]),
        (Code, ["Refusal codes"]),
    ],
    ids=["commands", "frames", "codes"],
)
def test_the_page_names_every_one_of_the(names, headings):
    assert set(map(str, names)) - words_in_code(sections(PAGE, *headings)) == set()


def test_each_field_is_named_where_its_owner_is_described():
    assert missing_fields(PAGE) == set()


@pytest.mark.parametrize(
    ("row", "field", "owner"),
    [
        ("`rename`", "name", "Rename"),
        ('`{"do": "sit"', "seat", "Sit"),
        ("`reaction`", "player", "ReactionFrame"),
        ("`chat`", "text", "ChatLine"),
        ("`POST /api/tables`", "name", "TableRequest"),
        ("`GET /api/leaderboard`", "id", "Leader"),
        ("round", "rules", "RoundRecord"),
    ],
)
def test_a_field_cut_from_its_row_is_missed_though_it_stands_elsewhere(row, field, owner):
    page = re.sub(
        rf"^\| {re.escape(row)}.*",
        lambda line: re.sub(rf"\b{field}\b", "", line[0]),
        PAGE,
        flags=re.MULTILINE,
    )
    assert field in words_in_code(page)
    assert f"{owner}.{field}" in missing_fields(page)


def test_the_page_gives_every_close_code():
    for code, number in CLOSE_CODES.items():
        assert re.search(rf"^\| `{code}` \|.*\| {number} \|", PAGE, re.MULTILINE), code


def test_the_page_gives_the_limits_in_force():
    given = sections(PAGE, "Limits")
    for quota in (value for value in vars(limits).values() if isinstance(value, limits.Quota)):
        what = re.match("Too many (.+) (from|on) this", str(say(quota.key)))[1]
        assert f"{what} | {quota.most:,} in {quota.minutes} min".lower() in given.lower()
    for burst, rate in (rates.COMMANDS, rates.TALK):
        assert f"{burst} at once, then {rate} a second" in given
    assert f"Open sockets | {limits.SOCKETS_PER_ADDRESS} " in given


def test_the_examples_fit_the_schema():
    examples = re.findall(r'`({"do": "\w+"[^`]*})`', PAGE)
    examples += re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) > 10
    schema = socket_schema()
    for example in examples:
        Draft202012Validator(schema).validate(json.loads(example))
