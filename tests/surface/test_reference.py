"""docs/protocol.md and the OpenAPI description leave nothing out."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from starlette.routing import Route

from tests.support.servers.server import ROOT
from upcard.node import rates
from upcard.protocol.description.openapi import OPERATIONS, openapi
from upcard.protocol.description.schema import FRAMES, socket_schema
from upcard.protocol.reading import COMMANDS
from upcard.protocol.refusals import CLOSE_CODES, Code
from upcard.web import limits
from upcard.web.app import HTTP_ROUTES

PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", text))))


def section(heading):
    return re.search(rf"^(#+) {heading}\n(.*?)(?=^\1 |\Z)", PAGE, re.MULTILINE | re.DOTALL)[2]


def test_openapi_describes_the_routes_that_are_served():
    served = {
        f"{method} {route.path_format}"
        for route in HTTP_ROUTES
        if isinstance(route, Route) and not route.path.startswith("/static/")
        for method in route.methods - {"HEAD"}
    }
    assert served == {operation.route for operation in OPERATIONS}


def test_the_page_names_every_route():
    assert [one.route for one in OPERATIONS if f"`{one.route}`" not in PAGE] == []


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        (COMMANDS, ["Commands", "The coach and bots", "The host's commands"]),
        (
            FRAMES,
            [
                "Commands",
                "The coach and bots",
                "The `state` frame",
                "Frames of changes",
                "Other frames",
            ],
        ),
        (Code, ["Refusal codes"]),
    ],
    ids=["commands", "frames", "codes"],
)
def test_the_page_names_every_one_of_the(names, headings):
    assert set(map(str, names)) - words_in_code("".join(map(section, headings))) == set()


def test_the_page_names_every_field():
    types = socket_schema()["$defs"] | openapi("")["components"]["schemas"]
    fields = {field for schema in types.values() for field in schema.get("properties", ())}
    assert fields - words_in_code(PAGE) == set()


def test_the_page_gives_every_close_code():
    for code, number in CLOSE_CODES.items():
        assert re.search(rf"^\| `{code}` \|.*\| {number} \|", PAGE, re.MULTILINE), code


def test_the_page_gives_the_limits_in_force():
    given = section("Limits")
    for quota in (value for value in vars(limits).values() if isinstance(value, limits.Quota)):
        assert f"{quota.what} | {quota.most} in {quota.minutes} min".lower() in given.lower()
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
