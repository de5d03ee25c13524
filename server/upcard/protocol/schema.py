"""JSON Schema for what travels on a socket, made from the types that the server itself uses."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

import msgspec

from upcard.protocol.frames import Frame
from upcard.protocol.reading import AnyCommand

# Other layers have frames of their own as short cuts, which must not stand in for the real ones.
FRAMES = {
    str(kind.__struct_config__.tag): kind
    for kind in Frame.__subclasses__()
    if kind.__module__ == Frame.__module__
}

Schema = dict[str, object]


def schemas_of(
    kinds: Iterable[object], reference: str
) -> tuple[Sequence[Schema], dict[str, Schema]]:
    """A schema for each kind, and the named ones to which they refer."""
    return msgspec.json.schema_components(kinds, schema_hook=_any_value, ref_template=reference)


def socket_schema() -> Schema:
    kinds = AnyCommand, reduce(or_, FRAMES.values())
    (command, frame), parts = schemas_of(kinds, "#/$defs/{name}")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Upcard's WebSocket",
        "description": "A client sends a Command, and the server sends a Frame. Later versions "
        "add kinds, fields and codes: ignore those that you do not know.",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Frame"}],
        "$defs": {"Command": command, "Frame": frame, **parts},
    }


def _any_value(kind: type) -> Schema:
    if kind is not object:
        raise NotImplementedError
    return {"description": "Any JSON value"}
