"""Commit, mix, reveal: where each shoe's order comes from. docs/fairness.md has the reasons."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from upcard.cards import Card
from upcard.cards.fair_shuffle import FRESH_SHOE, RESHUFFLE, SECRET_BYTES, FairShuffle, fingerprint
from upcard.cards.shoe import Shoe, Shuffler
from upcard.protocol.commands import Opening
from upcard.protocol.frames import CurrentShoe, NextShoe, ShoeFrame
from upcard.protocol.history import Contribution, Proof, Retirement, RoundRecord, ShoeRecord
from upcard.table.model.change import Change
from upcard.table.model.state import Seal, Table


def new_seal(number: int, rng: Random, pledges: tuple[Contribution, ...] = ()) -> Seal:
    return Seal(number, rng.randbytes(SECRET_BYTES).hex(), pledges)


def upcoming(change: Change) -> Seal:
    """The next shoe's seal. A table that was stored without one gets it now."""
    table = change.table
    table.next_seal = table.next_seal or new_seal(1, change.rng)
    return table.next_seal


def is_due(table: Table) -> bool:
    """Whether the coming deal takes the next shoe."""
    if table.round_in_play:
        return False
    return table.shoe is None or (table.shoe.dealt > 0 and not table.has_live_seal)


def pledge(change: Change, player_id: str, hash: str | None, can_open: bool = True) -> None:
    """For the next shoe while its list is open, and else for the one after."""
    if hash is None:
        return
    table, seal = change.table, upcoming(change)
    if can_open and not seal.is_fixed and all(one.player != player_id for one in seal.pledges):
        _relist(table, seal, (*seal.pledges, Contribution(player_id, hash)))
    else:
        table.later_pledges = table.later_pledges | {player_id: hash}


def open_pledge(change: Change, player_id: str, opening: Opening) -> None:
    """An opening made in sight of another list is ignored: a pledge since might depend on it."""
    table, seal = change.table, upcoming(change)
    if (opening.shoe, opening.edition) != (seal.number, seal.edition):
        return
    pledged = Contribution(player_id, fingerprint(opening.contribution))
    if is_due(table) and pledged in seal.pledges:
        opened = replace(pledged, contribution=opening.contribution)
        pledges = tuple(opened if one == pledged else one for one in seal.pledges)
        table.next_seal = replace(seal, pledges=pledges)


def withdraw(change: Change, player_id: str) -> None:
    """Someone has left: the history should not show them as having withheld anything."""
    table, seal = change.table, upcoming(change)
    table.later_pledges = {id: hash for id, hash in table.later_pledges.items() if id != player_id}
    others = tuple(one for one in seal.pledges if one.player != player_id)
    if not seal.is_fixed and others != seal.pledges:
        _relist(table, seal, others)


def take_next(change: Change) -> Shoe:
    table = change.table
    seal = table.seal = replace(upcoming(change), first_round=table.round_number)
    later = table.later_pledges
    pledges = tuple(Contribution(id, hash) for id, hash in later.items() if id not in table.queue)
    table.next_seal = new_seal(seal.number + 1, change.rng, pledges)
    table.later_pledges = {id: hash for id, hash in later.items() if id in table.queue}
    return fresh_shoe(seal, table.rules.decks)


def fresh_shoe(seal: Seal, decks: int) -> Shoe:
    return Shoe.shuffled(decks, mixed(seal.seed, seal.pledges, FRESH_SHOE))


class _Reshuffle(Struct):
    """Made for every move and hardly ever used, so it does nothing until then."""

    seal: Seal

    def shuffle(self, cards: list[Card], /) -> None:
        mixed(self.seal.seed, self.seal.pledges, RESHUFFLE).shuffle(cards)


def reshuffle(table: Table, unsealed: Random) -> Shuffler:
    """For the discards, should the shoe run out in mid-round."""
    return _Reshuffle(table.seal) if table.seal else unsealed


def retire(change: Change, why: Retirement) -> None:
    """Reveal the seed. Only ever between rounds."""
    table = change.table
    assert not table.round_in_play
    if table.seal and table.has_live_seal:
        revealed = replace(
            live_record(table.seal, table.rules.decks),
            contributions=table.seal.pledges,
            last_round=table.round_number - 1,
            seed=table.seal.seed,
            retired=why,
        )
        change.history.append(revealed)
        table.seal = replace(table.seal, retired=True)


def live_record(seal: Seal, decks: int) -> ShoeRecord:
    """What may be known of a shoe that is still in use."""
    pledges = tuple(Contribution(one.player, one.pledge) for one in seal.pledges)
    commitment = fingerprint(seal.seed)
    return ShoeRecord(seal.number, decks, commitment, pledges, seal.first_round, None, None, None)


def shoe_frame(table: Table, proof: Proof | None = None) -> ShoeFrame:
    seal, next = table.seal, table.next_seal
    assert next is not None
    pledges = [one.pledge for one in next.pledges]
    return ShoeFrame(
        CurrentShoe(seal.number, fingerprint(seal.seed)) if seal else None,
        NextShoe(next.number, fingerprint(next.seed), next.edition, is_due(table), pledges),
        revealed=seal.number - table.has_live_seal if seal else 0,
        proof=proof,
    )


def proof_in(change: Change) -> Proof | None:
    """Of a shoe that lasted one round, so that every page need not ask for it after each round."""
    match change.history:
        case [RoundRecord(position=0) as round, ShoeRecord() as shoe]:
            return Proof([shoe], [round])
    return None


def mixed(seed: str, pledges: Iterable[Contribution], purpose: int) -> FairShuffle:
    return FairShuffle(seed, [one.contribution for one in pledges], purpose)


def _relist(table: Table, seal: Seal, pledges: tuple[Contribution, ...]) -> None:
    table.next_seal = replace(seal, pledges=pledges, edition=seal.edition + 1)
