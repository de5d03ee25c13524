"""A learner's progress, kept with their player. A write replaces only what its sender has read."""

from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

from upcard.protocol.refusals import Code, Refusal
from upcard.services.progress import (
    PROGRESS_BYTES,
    Progress,
    ProgressRequest,
    ProgressSaved,
    check_version,
    read_request,
    read_stored,
)
from upcard.store.records import Player
from upcard.web.identity import known_account, welcome_visitor
from upcard.web.json_api import answer, read_bytes
from upcard.web.limits import NEW_PROGRESS, PROGRESS_WRITES
from upcard.web.routes.declaration import Routes
from upcard.web.site import Site, site_of
from upcard.words import say

route = Routes()


@route("GET /api/me/progress", "The learner's progress", Progress, identity="optional")
async def progress(request: Request) -> Response:
    site, account = site_of(request), (await welcome_visitor(request)).account
    if account is None:
        return answer(Progress(None, None, None))
    async with site.shares.one_of(request, lambda share: share.progress):
        stored = await site.store.players.progress(account.id)
        check_version(stored)
        revision = _revision(account.id, stored) if _may_store(site, account) else None
        return answer(Progress(account.id, revision, read_stored(stored)))


@route(
    "PUT /api/me/progress",
    "Replace the learner's progress",
    ProgressSaved,
    takes=ProgressRequest,
    identity="needed",
)
async def save_progress(request: Request) -> Response:
    site, account = site_of(request), await known_account(request)
    if not _may_store(site, account):
        raise Refusal(Code.MEMBERS_ONLY, say("progress-members-only"))
    async with site.shares.one_of(request, lambda share: share.progress):
        revision, record = read_request(await read_bytes(request, PROGRESS_BYTES))
        stored = await site.store.players.progress(account.id)
        check_version(stored)
        if revision != _revision(account.id, stored):
            raise _stale()
        await site.limits.spend(request, PROGRESS_WRITES, len(record))
        if (growth := len(record) - len(stored)) > 0:
            await site.limits.spend(request, NEW_PROGRESS, growth)
        if not await site.store.players.replace_progress(account.id, stored, record):
            raise _stale()
    return answer(ProgressSaved(_revision(account.id, record)))


def _may_store(site: Site, account: Player) -> bool:
    """Anyone can give a name, but only members can make a club's server store much."""
    return account.member or not site.secrets.members_only


def _revision(player_id: str, stored: bytes) -> str:
    """Unlike a count, it cannot match by chance after a restore, or for another player."""
    return sha256(player_id.encode() + stored).hexdigest()[:32]


def _stale() -> Refusal:
    return Refusal(Code.STALE_PROGRESS, say("progress-stale"))
