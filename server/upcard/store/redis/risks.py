"""What a Redis must be for us: recent enough, and set to keep what it has acknowledged."""

from collections.abc import Iterator, Mapping

from redis.exceptions import ResponseError

from upcard.store.records import StoreError
from upcard.store.redis.script import Script

_HIDDEN = (
    "Redis does not show its settings, which should be appendonly yes and appendfsync always: "
    "allow +config|get and +info."
)


async def check_version(script: Script) -> None:
    if not await script("is_redis_7"):
        raise StoreError(
            f"Redis at {script.name} is older than version 7.0, which Upcard needs. "
            "Use a newer Redis or Valkey, or leave out --redis to use SQLite."
        )


async def check_durable(script: Script) -> None:
    if risks := await find_risks(script):
        raise StoreError(f"{' '.join(risks)} To start all the same, add --accept-data-loss.")


async def find_risks(script: Script) -> list[str]:
    with script.translating_errors():
        try:
            settings = await script.redis.config_get("*append*", "maxmemory*")
            replication = await script.redis.info("replication")
        except ResponseError:
            return [_HIDDEN]
    return list(_risks(settings, replication.get("connected_slaves", 0)))


def _risks(settings: Mapping[str | None, str | None], replicas: int) -> Iterator[str]:
    needed = {"appendonly": "yes", "appendfsync": "always", "no-appendfsync-on-rewrite": "no"}
    if wrong := [f"{name} {one}" for name, one in needed.items() if settings.get(name) != one]:
        yield f"Redis can lose data when it crashes: set {' and '.join(wrong)}."
    policy = str(settings.get("maxmemory-policy"))
    if settings.get("maxmemory") != "0" and policy.startswith("allkeys"):
        yield f"Redis drops live tables when full, by {policy}: set maxmemory-policy noeviction."
    if replicas:
        yield "Redis has a replica, and a switch to it can lose the last moves: run it without."
