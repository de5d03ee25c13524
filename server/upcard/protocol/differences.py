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

    They go by their names in JSON. The function is generated as source, as `dataclasses` does
    it, because a loop over the fields would slow every move.
    """
    line = f"  if {_TESTS[by]}: found['{{1}}'] = new.{{0}}"
    names = zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True)
    lines = [line.format(name, encoded) for name, encoded in names if name not in but_for]
    made: dict[str, Callable[[Kind, Kind], dict[str, Any]]] = {}
    exec("\n".join(["def differ(old, new):", "  found = {}", *lines, "  return found"]), {}, made)
    return made["differ"]
