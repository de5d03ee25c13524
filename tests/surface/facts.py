"""What the user docs show, as one fact a line. Growth adds lines; other changes take some away."""

import inspect
import json
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

from typer.main import get_command

from tests.support.servers.server import ROOT
from upcard.cli import app
from upcard.games.presets import PRESETS
from upcard.protocol.refusals import CLOSE_CODES
from upcard.protocol.schema import socket_schema
from upcard.web.routes.all_routes import description

SNAPSHOT = Path(__file__).with_name("snapshot.txt")
MODULES = ("upcard.cards", "upcard.remote", "upcard.strategy")
_PROTOCOLS = {"__aenter__", "__aiter__", "__contains__", "__getitem__", "__iter__", "__len__"}
# Only the package itself makes one.
_NOT_CONSTRUCTED = {"upcard.remote.Table"}
_PROSE = ("title", "description", "discriminator")
_FOR_CONTRIBUTORS = {"architecture.md", "client.md", "performance.md"}
_PAGES = [
    ROOT / "README.md",
    *(p for p in ROOT.glob("docs/*.md") if p.name not in _FOR_CONTRIBUTORS),
]
_SHOWN = {word for page in _PAGES for word in re.findall(r"\w+", page.read_text("utf-8"))}


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def present():
    facts = {*_python(), *_command_line(), *_routes(), *_socket()}
    facts |= {f"close {number} {code}" for code, number in CLOSE_CODES.items()}
    for name, preset in PRESETS.items():
        rules = preset.shown(preset.rules).items()
        facts |= {f"preset {name}", *(f"preset {name} {rule}={value}" for rule, value in rules)}
    return facts


def _python():
    for module in map(import_module, MODULES):
        for name in _SHOWN.intersection(module.__all__):
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            yield f"python {path}"
            if inspect.isclass(value):
                yield from _members(path, value)
            elif callable(value):
                yield from _signature(path, value)


def _members(path, kind):
    yield from (
        f"python {path} is a {base.__name__}" for base in kind.__mro__[1:-1] if _tells(base)
    )
    own = [base for base in kind.__mro__ if base.__module__.startswith("upcard.")]
    for name in {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}:
        if (name in _SHOWN and not name.startswith("_")) or name in _PROTOCOLS:
            yield f"python {path}.{name}"
            if inspect.isfunction(member := getattr(kind, name, None)):
                yield from _signature(f"{path}.{name}", member)
    if issubclass(kind, Enum):
        yield from (f"python {path}.{member.name} = {member.value!r}" for member in kind)
    elif path not in _NOT_CONSTRUCTED and any({"__init__", "__new__"} & {*vars(b)} for b in own):
        yield from _signature(path, kind)


def _tells(base):
    """Whether a caller can rely on this base class, in an `except` or an `isinstance`."""
    return base.__module__.startswith(("builtins", "upcard."))


def _signature(path, function):
    parameters = inspect.signature(function).parameters.values()
    needed = ", ".join(one.name for one in parameters if one.default is one.empty)
    yield f"python {path}({needed}){' async' * inspect.iscoroutinefunction(function)}"
    for position, one in enumerate(parameters):
        if one.default is not one.empty and one.name in _SHOWN:
            place = "keyword" if one.kind is one.KEYWORD_ONLY else f"position {position}"
            yield f"python {path} takes {one.name}={one.default!r}, {place}"


def _command_line():
    for name, command in get_command(app).commands.items():
        needed = ", ".join(one.name for one in command.params if one.required)
        yield f"upcard {name} needs [{needed}]"
        for one in command.params:
            for flag in one.opts:
                many = " ..." * one.multiple
                yield f"upcard {name} {flag} <{one.type.name}>{many} = {one.default}"
            if one.envvar:
                yield f"upcard {name} {one.opts[0]} from {one.envvar}"


def _routes():
    document = description()
    taken = set()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield f"{route} is {operation['operationId']}, for {json.dumps(operation['security'])}"
            for parameter in operation["parameters"]:
                yield from _shape(f"{route} ?{parameter['name']}", parameter["schema"])
            for body in operation.get("requestBody", {}).get("content", {}).values():
                taken.add(_name(body["schema"]))
                yield from _shape(f"{route} takes", body["schema"])
            for media, body in operation["responses"]["200"]["content"].items():
                yield from _shape(f"{route} gives {media}", body.get("schema", {}))
    yield from _types(document["components"]["schemas"], taken)


def _socket():
    types = socket_schema()["$defs"]
    yield from _types(types, {"Opening", *map(_name, types["Command"]["anyOf"])})


def _types(types, sent_by_clients):
    for name, schema in types.items():
        if "properties" not in schema:
            yield from _shape(f"type {name}", schema)
            continue
        # A new required field breaks those who send a type, and no reader of it.
        if name in sent_by_clients:
            yield f"type {name} needs {sorted(schema['required'])}"
        else:
            yield from (f"type {name} always has {field}" for field in schema["required"])
        for field, shape in schema["properties"].items():
            yield from _shape(f"type {name}.{field}", shape)


def _shape(subject, schema):
    """The kinds of a command or a frame, and the values of an enum, may grow. Little else may."""
    if subject in ("type Command", "type Frame"):
        yield from (f"{subject} may be {_name(kind)}" for kind in schema["anyOf"])
        return
    yield from (f"{subject} may be {value}" for value in schema.get("enum", ()))
    rest = {key: value for key, value in schema.items() if key not in (*_PROSE, "enum")}
    text = json.dumps(rest, sort_keys=True, ensure_ascii=False).replace('"', "")
    if rest or "enum" not in schema:
        yield f"{subject}: {text.replace('#/$defs/', '').replace('#/components/schemas/', '')}"


def _name(reference):
    return reference["$ref"].rpartition("/")[2]
