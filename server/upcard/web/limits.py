"""What one address may do, counted across all nodes. A whole party may share an address."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from starlette.requests import HTTPConnection

from upcard.node import metrics
from upcard.node.cluster.node import Node
from upcard.protocol.refusals import Code, Refusal
from upcard.store.interface import Cluster
from upcard.store.records import StoreUnavailable
from upcard.web.shares import address_of
from upcard.words import say

log = logging.getLogger(__name__)


class Quota(NamedTuple):
    # Of its refusal, in the catalogue.
    key: str
    most: int
    minutes: int
    by_address: bool = True


NEW_PLAYERS = Quota("quota-players", 300, 10)
NEW_TABLES = Quota("quota-tables", 60, 10)
WRONG_GUESSES = Quota("quota-links", 60, 1)
WRONG_PLAYER_CODES = Quota("quota-player-codes", 60, 1)
WRONG_JOIN_CODES = Quota("quota-join-codes", 30, 10)
WRONG_JOIN_CODES_IN_ALL = Quota("quota-all-join-codes", 280, 10, by_address=False)
# Past those two. It is for one room's arrival, and so rare that it adds little to a guesser's odds.
MORE_WRONG_JOIN_CODES = Quota("quota-more-join-codes", 300, 720)
WRONG_PASSPHRASES = Quota("quota-passphrases", 40, 10)
WRONG_PASSPHRASES_IN_ALL = Quota("quota-all-passphrases", 300, 10, by_address=False)
WRONG_ADMIN_TOKENS = Quota("quota-admin-tokens", 10, 10)
QR_CODES = Quota("quota-qr-codes", 120, 1)
HISTORY_READS = Quota("quota-history", 600, 1)
STUDIES = Quota("quota-odds", 120, 1)
# In bytes: of all the records written, and of what they add to the store.
PROGRESS_WRITES = Quota("quota-progress", 20_000_000, 1)
NEW_PROGRESS = Quota("quota-new-progress", 5_000_000, 10)
SOCKETS_PER_ADDRESS = 200
# So that a full party can open new sockets while its old ones have yet to be found dead.
MORE_SOCKETS_ON_ONE_LINK = 250
_KNOWN_CODE_SECONDS = 3600


class Admission(NamedTuple):
    """What a socket is counted under."""

    address: str
    key: str


class Limits:
    def __init__(self, cluster: Cluster, node: Node, enforced: bool, most_sockets: int) -> None:
        self.enforced = enforced
        self._cluster = cluster
        self._node = node
        self._most_sockets = most_sockets
        # By address, and then by the key that they came with.
        self._sockets: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._wrong_tokens: Counter[str] = Counter()
        self._reports: set[asyncio.Task[None]] = set()
        self._has_been_full = False
        self.open_sockets = 0

    async def spend(self, connection: HTTPConnection, quota: Quota, amount: int = 1) -> None:
        if await self._add(connection, quota, amount) > quota.most:
            raise _over(quota)

    @asynccontextmanager
    async def guessing(
        self, connection: HTTPConnection, quota: Quota, wrong: Code
    ) -> AsyncIterator[None]:
        """Wrap the use of a long secret, and count a `wrong` one. Past the limit, refuse all."""
        if await self._add(connection, quota, 0) >= quota.most:
            raise _over(quota)
        try:
            yield
        except Refusal as refusal:
            if refusal.code is wrong:
                await self.spend(connection, quota)
            raise

    @asynccontextmanager
    async def attempt(self, connection: HTTPConnection, *quotas: Quota) -> AsyncIterator[None]:
        """Wrap a guess at a short secret. It is counted first, so that a rush cannot overshoot."""
        for spent, quota in enumerate(quotas, 1):
            if await self._add(connection, quota, 1) > quota.most:
                # It was not looked at, so it must not prolong the wait under another quota.
                await self._give_back(connection, quotas[:spent])
                raise _over(quota)
        yield
        await self._give_back(connection, quotas)

    async def note_right_code(self, connection: HTTPConnection, code: str) -> None:
        await self._count_code(connection, code, 1)

    async def was_right_before(self, connection: HTTPConnection, code: str) -> bool:
        """Whether this address has lately given this join code, and been let in."""
        return await self._count_code(connection, code, 0) > 0

    def check_admin_guess(self, connection: HTTPConnection, is_right: bool) -> None:
        """Counted on this node alone, so that the operator gets in while the store is away."""
        address, quota = address_of(connection), WRONG_ADMIN_TOKENS
        if self.enforced and self._wrong_tokens[address] >= quota.most:
            raise _over(quota)
        if not is_right:
            if address not in self._wrong_tokens:
                loop = asyncio.get_running_loop()
                loop.call_later(quota.minutes * 60, self._wrong_tokens.pop, address)
            self._wrong_tokens[address] += 1

    async def admit(self, connection: HTTPConnection, key: str) -> Admission:
        """Count one more socket, until `release`."""
        if self.open_sockets >= self._most_sockets:
            self._say_once_that_it_is_full()
            raise Refusal(Code.SERVER_FULL, say("server-is-full"))
        admission = Admission(address := address_of(connection), key)
        self._count_socket(admission, +1)
        try:
            if self.enforced and await self._on_all_nodes(address) > SOCKETS_PER_ADDRESS:
                raise Refusal(
                    Code.TOO_MANY,
                    say("too-many-sockets", most=SOCKETS_PER_ADDRESS),
                )
        except BaseException:
            self.release(admission)
            raise
        return admission

    def release(self, admission: Admission) -> None:
        self._count_socket(admission, -1)
        if self.enforced:
            report = asyncio.create_task(self._report(admission.address))
            self._reports.add(report)
            report.add_done_callback(self._reports.remove)

    def _say_once_that_it_is_full(self) -> None:
        if not self._has_been_full:
            self._has_been_full = True
            log.warning(
                "The server is full, at %d sockets. More need a higher --max-sockets, and enough "
                "files (ulimit -n).",
                self._most_sockets,
            )

    async def _add(self, connection: HTTPConnection, quota: Quota, amount: int) -> int:
        if not self.enforced:
            return 0
        counter = f"{quota.key}:{address_of(connection) if quota.by_address else 'all'}"
        return await self._cluster.spend(counter, amount, quota.minutes * 60)

    async def _give_back(self, connection: HTTPConnection, quotas: tuple[Quota, ...]) -> None:
        for quota in quotas:
            await self._add(connection, quota, -1)

    async def _count_code(self, connection: HTTPConnection, code: str, amount: int) -> int:
        if not self.enforced:
            return 0
        counter = f"right-code:{code}:{address_of(connection)}"
        return await self._cluster.spend(counter, amount, _KNOWN_CODE_SECONDS)

    def _count_socket(self, admission: Admission, step: int) -> None:
        self.open_sockets += step
        metrics.sockets.set(self.open_sockets)
        by_key = self._sockets[admission.address]
        by_key[admission.key] += step
        if not by_key[admission.key]:
            del by_key[admission.key]
        if not by_key:
            del self._sockets[admission.address]

    async def _on_all_nodes(self, address: str) -> int:
        """A crowd on one link counts for less, since it keeps only one table in memory."""
        counts = self._sockets[address].values() if address in self._sockets else ()
        here = sum(counts) - min(max(counts, default=1) - 1, MORE_SOCKETS_ON_ONE_LINK)
        return max(here, await self._cluster.hold(address, self._node.node_id or "", here))

    async def _report(self, address: str) -> None:
        with suppress(StoreUnavailable):
            await self._on_all_nodes(address)


def _over(quota: Quota) -> Refusal:
    return Refusal(Code.TOO_MANY, say(quota.key, most=quota.most, minutes=quota.minutes))
