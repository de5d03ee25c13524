"""JSON Schema for what travels on a socket, made from the types that the server itself uses."""

from functools import reduce
from operator import or_

import msgspec

from upcard.protocol.frames import Frame
from upcard.protocol.reading import AnyCommand

FRAMES = {str(kind.__struct_config__.tag): kind for kind in Frame.__subclasses__()}


def socket_schema() -> dict[str, object]:
    (command, frame), parts = msgspec.json.schema_components(
        [AnyCommand, reduce(or_, FRAMES.values())]
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Upcard's WebSocket",
        "description": "A client sends a Command, and the server sends a Frame. Later versions "
        "add kinds, fields and codes: ignore those that you do not know.",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Frame"}],
        "$defs": {"Command": command, "Frame": frame, **parts},
    }
