"""A table as the bytes that a store keeps."""

from operator import attrgetter

import msgspec
from msgspec import Struct

from upcard.cards import Card
from upcard.games.presets import PRESETS
from upcard.protocol.refusals import Code, Refusal
from upcard.table.state import Table

FORMAT = 1


class _Versioned(Struct):
    format: int


class _Saved(_Versioned):
    seq: int
    table: Table


_encoder = msgspec.json.Encoder(enc_hook=attrgetter("code"))
_decoder = msgspec.json.Decoder(_Saved, dec_hook=lambda _, code: Card.parse(str(code)))


def save(table: Table, seq: int) -> bytes:
    return _encoder.encode(_Saved(FORMAT, seq, table))


def restore(data: bytes) -> tuple[Table, int]:
    try:
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise _set_aside("was saved by a newer version of Upcard")
        saved = _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError):
        # The decoder's message could quote a hidden card.
        raise _set_aside("is damaged in the store") from None
    if saved.table.preset not in PRESETS:
        raise _set_aside("plays a game that this version of Upcard does not have")
    return saved.table, saved.seq


def _set_aside(why: str) -> Refusal:
    return Refusal(Code.TABLE_DAMAGED, f"This table {why}, and has been left as it is.")
