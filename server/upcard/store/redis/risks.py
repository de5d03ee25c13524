"""The settings under which Redis can lose what it has acknowledged."""

from collections.abc import Iterator, Mapping

from redis.asyncio import Redis
from redis.exceptions import ResponseError


async def find_risks(redis: Redis) -> list[str]:
    try:
        settings = await redis.config_get("*append*", "maxmemory*")
        replication = await redis.info("replication")
    except ResponseError:
        return ["Redis does not show its settings: check appendfsync and maxmemory-policy."]
    return list(_risks(settings, replication.get("connected_slaves", 0)))


def _risks(settings: Mapping[str | None, str | None], replicas: int) -> Iterator[str]:
    if settings.get("appendonly") != "yes":
        yield "Redis has appendonly off: its crash loses all since its last snapshot."
    elif (fsync := settings.get("appendfsync")) != "always":
        yield f"Redis has appendfsync {fsync}: its crash can lose the last moves."
    elif settings.get("no-appendfsync-on-rewrite") == "yes":
        yield "Redis has no-appendfsync-on-rewrite on: a power cut can lose the last moves."
    policy = str(settings.get("maxmemory-policy"))
    if settings.get("maxmemory") != "0" and policy.startswith("allkeys"):
        yield f"Redis has maxmemory-policy {policy}: when full, it drops live tables."
    if replicas:
        yield "Redis replicates asynchronously: a switch to a replica can lose the last moves."
