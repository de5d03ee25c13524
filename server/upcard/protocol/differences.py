"""Which fields differ between two structs of one kind."""

from collections.abc import Callable, Container
from typing import Any, Literal, TypeVar

from msgspec import Struct

Kind = TypeVar("Kind", bound=Struct)

_TESTS = {
    "identity": "old.{0} is not new.{0}",
    "value": "old.{0} is not new.{0} and old.{0} != new.{0}",
}


def differences(
    kind: type[Kind], by: Literal["identity", "value"], but_for: Container[str] = ()
) -> Callable[[Kind, Kind], dict[str, Any]]:
    """A function of an old struct and a new one, which gives the new one's differing fields.

    It is written out field by field, as `dataclasses` does it: this runs for every move.
    """
    line = f"  if {_TESTS[by]}: found['{{0}}'] = new.{{0}}"
    lines = [line.format(name) for name in kind.__struct_fields__ if name not in but_for]
    made: dict[str, Callable[[Kind, Kind], dict[str, Any]]] = {}
    exec("\n".join(["def differ(old, new):", "  found = {}", *lines, "  return found"]), {}, made)
    return made["differ"]
