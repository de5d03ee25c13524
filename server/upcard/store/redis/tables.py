from collections.abc import Sequence

from msgspec.json import encode

from upcard.store.backup import SavedTable
from upcard.store.interface import TableStore
from upcard.store.records import OLD_CODE_SECONDS, Claim, Commit, Invitation, Listed, OwnedElsewhere
from upcard.store.redis.script import Argument, Script


class RedisTables(TableStore):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self._script = script

    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        # JSON cannot hold bytes, so they follow as arguments. All states share one, for speed.
        heads: list[tuple[object, ...]] = []
        blobs: list[Argument] = []
        for one in commits:
            head = one.table_id, one.epoch, one.version, len(one.state), one.amends
            if one.results or one.records or one.listed or one.rekey:
                heads.append((*head, one.results, bool(one.listed), one.rekey, [*one.records]))
                blobs += [*_listing(one.listed), *one.records.values()]
            else:
                heads.append(head)
        states = b"".join([one.state for one in commits])
        accepted = await self._script.call_at_once("commit_all", encode(heads), states, *blobs)
        return [digit == ord("1") for digit in accepted]

    async def create(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed
    ) -> None:
        await self._script(*creation(SavedTable(table_id, list(keys), 0, state, listed, {})))

    async def find(self, key: str) -> str | None:
        table_id = await self._script("find_table", key)
        return table_id.decode() if table_id else None

    async def claim(self, table_id: str, node_id: str) -> Claim | OwnedElsewhere | None:
        match await self._script("claim", table_id, node_id):
            case [owner]:
                return OwnedElsewhere(owner.decode())
            case [epoch, version, state]:
                return Claim(int(epoch), int(version or 0), state or b"")
        return None

    async def release(self, table_id: str, epoch: int) -> None:
        await self._script("release", table_id, epoch)

    async def peek(self, table_id: str) -> bytes | None:
        state: bytes | None = await self._script("peek", table_id)
        return state

    async def records(self, table_id: str, names: Sequence[str]) -> list[bytes | None]:
        return list(await self._script("records", table_id, encode(names)))

    async def lobby(self, offset: int, limit: int, since: float) -> list[Listed]:
        rows = await self._script("lobby", since, offset, limit)
        return [Listed(entry, float(at), public=True) for entry, at in rows]

    async def every_table(self, offset: int, limit: int) -> dict[str, Listed]:
        rows = await self._script("every_table", offset, offset + limit - 1)
        return {
            id.decode(): Listed(entry or b"", float(at), bool(public))
            for id, entry, at, public in rows
        }

    async def unused(self, since: float, offset: int, limit: int) -> list[str]:
        return [id.decode() for id in await self._script("unused_tables", since, offset, limit)]

    async def delete_if_unused(self, table_id: str, since: float) -> bool:
        return bool(await self._script("delete_unused_table", table_id, since))

    async def offer_code(self, candidate: str, invitation: Invitation, now: float) -> str | None:
        key, until = invitation.key, invitation.until
        kept = int(until - now + OLD_CODE_SECONDS)
        code = await self._script("offer_join_code", candidate, key, until, now, kept)
        return code.decode() if code else None

    async def find_code(self, code: str) -> Invitation | None:
        key, until = await self._script("find_join_code", code)
        return Invitation(key.decode(), float(until)) if key else None


def creation(table: SavedTable) -> list[Argument]:
    head = encode((table.id, table.keys, table.version, list(table.records)))
    return ["create_table", head, table.state, *_listing(table.listed), *table.records.values()]


def _listing(listed: Listed | None) -> list[Argument]:
    return [listed.entry, listed.at, int(listed.public)] if listed else []
