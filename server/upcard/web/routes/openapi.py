"""The routes in OpenAPI. A test holds this against their real traffic."""

import re
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from upcard.protocol.refusals import Code
from upcard.protocol.schema import schemas_of
from upcard.web.identity import COOKIE
from upcard.web.routes.declaration import Operation
from upcard.words import Words

_JSON = "application/json"
_REFERENCE = "#/components/schemas/{name}"


class Error(Struct, omit_defaults=True):
    code: Code
    message: str
    field: str | None = None
    words: Words = None


_PATH_PARAMETERS = {"key": str, "code": str, "id": str, "page": str, "round": int, "number": int}
_KNOWN: list[dict[str, list[str]]] = [{"bearer": []}, {"cookie": []}]
_SECURITY = {
    "ignored": [],
    "optional": [*_KNOWN, {}],
    "needed": _KNOWN,
    "operator": [{"operator": []}],
}


def describe(operations: Iterable[Operation]) -> dict[str, object]:
    schemas = _Schemas()
    paths: dict[str, dict[str, object]] = {}
    for operation in operations:
        methods = paths.setdefault(operation.documented_path, {})
        methods[operation.method.lower()] = _described(operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Upcard",
            "version": "1",
            "description": "Play happens on the WebSocket /ws/{key}: see /api/schema.json.",
        },
        # Relative to this document, and so right under a proxy's sub-path too.
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": schemas.named,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "operator": {"type": "http", "scheme": "bearer", "description": "--admin-token"},
                "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
            },
        },
    }


class _Schemas:
    def __init__(self) -> None:
        self.named: dict[str, object] = {}

    def of(self, *kinds: object) -> dict[str, object]:
        schemas, parts = schemas_of(kinds, _REFERENCE)
        self.named |= parts
        return schemas[0] if len(schemas) == 1 else {"anyOf": list(schemas)}

    def content(self, *kinds: object) -> dict[str, object]:
        return {_JSON: {"schema": self.of(*kinds)}}


def _described(operation: Operation, schemas: _Schemas) -> dict[str, object]:
    parameters: list[dict[str, object]] = [
        {"name": name, "in": "path", "required": True, "schema": schemas.of(_PATH_PARAMETERS[name])}
        for name in re.findall(r"{(\w+)}", operation.documented_path)
    ]
    for one in operation.query:
        if isinstance(one, str):
            parameters.append({"name": one, "in": "query", "schema": schemas.of(str)})
        else:
            default = {} if one.default is None else {"default": one.default}
            schema = schemas.of(one.kind) | default
            parameters.append({"name": one.name, "in": "query", "schema": schema})
    first = operation.gives[0]
    content = {first: {}} if isinstance(first, str) else schemas.content(*operation.gives)
    described: dict[str, object] = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": _SECURITY[operation.identity],
        "parameters": parameters,
        "responses": {
            "200": {"description": operation.summary, "content": content},
            "default": {"description": "A refusal: 4xx or 503", "content": schemas.content(Error)},
        },
    }
    if operation.takes:
        needed = any(field.required for field in msgspec.structs.fields(operation.takes))
        described["requestBody"] = {"required": needed, "content": schemas.content(operation.takes)}
    return described
