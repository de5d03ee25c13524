"""Prints one JSON Schema for the socket and the routes, from which the page's types are made."""

import json
from typing import Any

from upcard.protocol import bodies, frames, history, views
from upcard.protocol.schema import FRAMES, schemas_of, socket_schema
from upcard.web.routes.all_routes import OPERATIONS

STRUCTS = vars(bodies) | vars(frames) | vars(history) | vars(views)
ANSWERS = [kind for one in OPERATIONS for kind in one.gives if not isinstance(kind, str)]


def as_sent(schema: dict[str, Any], omits_defaults: bool) -> None:
    """The schema says what may be read. The server writes every field, or omits each default."""
    if not omits_defaults:
        schema["required"] = list(schema["properties"])
        return
    for field in schema["properties"].values():
        if field.get("default", ...) is None:
            field["anyOf"].remove({"type": "null"})


def with_older_tuples(schema: dict[str, Any]) -> dict[str, Any]:
    """json2ts knows only the draft in which `items` lists a tuple's types."""
    return schema | {"items": schema["prefixItems"]} if "prefixItems" in schema else schema


roots, sent = schemas_of([*FRAMES.values(), *ANSWERS], "#/$defs/{name}")
for name, schema in sent.items():
    if name in STRUCTS and "properties" in schema:
        as_sent(schema, STRUCTS[name].__struct_config__.omit_defaults)

whole: dict[str, Any] = socket_schema() | {"title": "Message"}
whole["$defs"] |= sent
whole["anyOf"] += [root for root in roots[len(FRAMES) :] if "$ref" in root]
# Rewording a docstring should not make the types stale.
for schema in (whole, *whole["$defs"].values()):
    schema.pop("description", None)
print(json.dumps(json.loads(json.dumps(whole), object_hook=with_older_tuples)))
