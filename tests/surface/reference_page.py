"""Where docs/protocol.md describes each type of the protocol, and which fields it lacks there.

A command or a frame is described by a row or a paragraph that names it, and a body by its route's
row. A type within another is described with that one. `_own_places` lists the exceptions.
"""

import json
import re
from collections import defaultdict

from upcard.protocol.schema import socket_schema
from upcard.web.routes.all_routes import description

COMMAND_SECTIONS = ["Commands", "The coach and bots", "The host's commands"]
FRAME_SECTIONS = ["Commands", "The coach and bots", "Other frames"]

_API = description()
_TYPES = socket_schema()["$defs"] | _API["components"]["schemas"]
# Described once, in one section, for all the commands that have them.
_SHARED_BY_COMMANDS = {
    "id": "Commands",
    "pledge": "Contributing to the shuffle",
    "opening": "Contributing to the shuffle",
}


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", text))))


def sections(page, *headings):
    """The text under each heading, up to the next heading of any level."""
    _, *parts = re.split(r"^#+ (.*)\n", page, flags=re.MULTILINE)
    by_heading = dict(zip(parts[::2], parts[1::2], strict=True))
    return "".join(by_heading[heading] for heading in headings)


def missing_fields(page):
    """Each as `Type.field`. Of a type's several places, one must have all its fields."""
    places = _places(page)
    missing = set()
    for name, schema in _TYPES.items():
        fields = set(schema.get("properties", ())) - {_tag_field(name)}
        if _tag_field(name) == "do":
            fields -= {
                field
                for field, heading in _SHARED_BY_COMMANDS.items()
                if field in words_in_code(sections(page, heading))
            }
        # Any object may have it, and it is described once.
        fields -= {"words"} & words_in_code(sections(page, "Words"))
        lacks = (fields - words_in_code(place) for place in places[name])
        missing |= {f"{name}.{field}" for field in min(lacks, key=len, default=fields)}
    return missing


def _places(page):
    """By type, the passages that may describe it."""
    own = _own_places(page)
    places = defaultdict(list)

    def describe(name, passages):
        passages = own.get(name, passages)
        places[name] += passages
        for inner in _types_within(_TYPES[name]) - {name}:
            describe(inner, passages)

    for union, headings in (("Command", COMMAND_SECTIONS), ("Frame", FRAME_SECTIONS)):
        passages = _rows_and_paragraphs(sections(page, *headings))
        for name in _types_within(_TYPES[union]):
            (tag,) = _TYPES[name]["properties"][_tag_field(name)]["enum"]
            describe(name, [passage for passage in passages if tag in words_in_code(passage)])
    for path, operations in _API["paths"].items():
        for method, operation in operations.items():
            for name in _types_within(operation):
                describe(name, _rows(page, f"`{method.upper()} {path}`"))
    return places


def _own_places(page):
    state, history = sections(page, "The `state` frame"), sections(page, "The history")
    evenings = sections(page, "Evenings")
    return {
        "Evenings": _paragraphs(evenings),
        "EveningResult": _rows(evenings, "evening"),
        "Placing": _rows(evenings, "standing"),
        "Award": _rows(evenings, "award"),
        "SeasonRow": _rows(evenings, "season"),
        "StageView": _rows(sections(page, "Knock-outs"), "`evening.stage`"),
        "Race": _rows(sections(page, "Knock-outs"), "`race`"),
        "TeamView": [sections(page, "Teams")],
        "Crowd": _rows(sections(page, "Large tables"), "`crowd`"),
        "Tally": _rows(sections(page, "Large tables"), "`tally`"),
        "Error": _paragraphs(sections(page, "HTTP")),
        "Course": [sections(page, "The course")],
        "ProgressRecord": [sections(page, "Progress")],
        "Links": [sections(page, "Links")],
        "History": _paragraphs(history),
        "RoundRecord": _rows(history, "round"),
        "SeatRecord": _rows(history, "seat"),
        "ShoeRecord": _rows(history, "shoe"),
        "Opening": [sections(page, "Contributing to the shuffle")],
        "StateFrame": [state],
        "Standing": _rows(state, "`former`"),
        "Event": [table for table in state.split("\n\n") if table.startswith("| Event")],
        "ChangesFrame": [sections(page, "Frames of changes")],
        "Phrase": [sections(page, "Words")],
        "Dealing": [sections(page, "Added games")],
    }


def _tag_field(name):
    """The field that says which command or frame it is. Other types have none."""
    for union, field in (("Command", "do"), ("Frame", "type")):
        if name in _types_within(_TYPES[union]):
            return field
    return None


def _types_within(schema):
    return set(re.findall(r'"\$ref": "[^"]*/(\w+)"', json.dumps(schema)))


def _rows(text, name):
    """The rows whose first cell holds that name."""
    return [row for row in text.splitlines() if row.startswith("|") and name in row.split("|")[1]]


def _paragraphs(text):
    return [block for block in text.split("\n\n") if not block.lstrip().startswith("|")]


def _rows_and_paragraphs(text):
    return [*_rows(text, ""), *_paragraphs(text)]
