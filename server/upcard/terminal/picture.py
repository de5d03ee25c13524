"""The table as a picture: the dealer's cards above, and the players' side by side."""

from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from wcwidth import iter_graphemes

from upcard.cards.card import BY_CODE
from upcard.protocol.views import Event, SeatView, TableView
from upcard.terminal.screen import Screen, printable
from upcard.terminal.words import OUTCOME_STYLES, amount, hand_label, worth

_SUITS = str.maketrans("SHDC", "♠♥♦♣")
_ASCII = str.maketrans("╭╮╰╯─│░♠♥♦♣", "++++-|#SHDC")
_CARD_WIDTH = 5
# What shows of a card that the next one overlaps: its left edge and its index.
_COVERED_WIDTH = 3
_GAP = 3
_WIDEST_LABEL = 24
_RED = "bold red"
_BACK = "blue"


class Pile(NamedTuple):
    label: str
    cards: Sequence[str | None]
    caption: Text
    style: str = ""


def felt(screen: Screen, table: TableView, mine: Container[str]) -> Text:
    dealer = table.dealer
    above = [Pile("Dealer", dealer.cards, Text(worth(dealer), "bold"))] if dealer else []
    below = [pile for seat in table.seats for pile in _piles(table, seat, mine)]
    return _picture(screen, above, below)


def dealing(screen: Screen, table: TableView, cards: Sequence[Event]) -> Iterator[Text]:
    """The felt after each card of a deal."""
    labels: dict[int | None, str] = {seat.seat: seat.player.name for seat in table.seats}
    piles = {card.seat: Pile(labels.get(card.seat, "Dealer"), [], Text()) for card in cards}
    for card in cards:
        pile = piles[card.seat]
        piles[card.seat] = Pile(pile.label, [*pile.cards, card.card], Text(worth(card), "bold"))
        above = [pile for seat, pile in piles.items() if seat is None]
        yield _picture(screen, above, [pile for seat, pile in piles.items() if seat is not None])


def small_card(screen: Screen, code: str | None) -> Text:
    """A card within a line of text."""
    rank, suit, style = _face(code)
    return Text.assemble(("[", "dim"), (_fit(screen, rank + suit), style), ("]", "dim"))


def _piles(table: TableView, seat: SeatView, mine: Container[str]) -> Iterator[Pile]:
    for index, hand in enumerate(seat.hands):
        caption = Text.assemble((worth(hand), "bold"))
        if hand.bet:
            caption.append(f", bet {amount(hand.bet)}")
        if hand.outcome:
            caption.append(f" {hand.outcome.upper()}", OUTCOME_STYLES.get(hand.outcome, ""))
        on_turn = (turn := seat.turn) and turn.hand == index
        style = "bold cyan" if seat.player.id in mine else ""
        label = hand_label(seat, index)
        yield Pile(label, hand.cards, caption, f"{style} reverse" if on_turn else style)


def _picture(screen: Screen, above: list[Pile], below: list[Pile]) -> Text:
    lines = [*_side_by_side(screen, above), *_side_by_side(screen, below)]
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _side_by_side(screen: Screen, piles: list[Pile]) -> Iterator[Text]:
    """As many in a row as the screen has room for."""
    row: list[Text] = []
    for pile in piles:
        block = _block(screen, pile)
        if row and row[0].cell_len + _GAP + block[0].cell_len > screen.width:
            yield from row
            row = []
        margins = row or [Text() for _ in block]
        gap = " " * (_GAP if row else 2)
        row = [left + gap + line for left, line in zip(margins, block, strict=True)]
    yield from row


def _block(screen: Screen, pile: Pile) -> list[Text]:
    """The lines of one pile, all equally wide."""
    label = Text.assemble((_shortened(printable(pile.label)), pile.style))
    caption = pile.caption.copy()
    caption.plain = printable(caption.plain)
    cards = [_card(screen, code) for code in pile.cards]
    fanned = len(cards) > 2
    rows = [Text() for _ in range(4)]
    for position, card in enumerate(cards, start=1):
        covered = fanned and position < len(cards)
        for row, line in zip(rows, card, strict=True):
            row.append(line[: _COVERED_WIDTH if covered else _CARD_WIDTH])
    lines = [label, *rows, caption]
    width = max(line.cell_len for line in lines)
    return [line + " " * (width - line.cell_len) for line in lines]


def _shortened(label: str) -> str:
    """Cut between whole characters: a flag or a family is several code points."""
    if cell_len(label) <= _WIDEST_LABEL:
        return label
    starts = accumulate(iter_graphemes(label), initial="")
    return max((start for start in starts if cell_len(start) <= _WIDEST_LABEL - 3), key=len) + "..."


def _card(screen: Screen, code: str | None) -> list[Text]:
    rank, suit, style = _face(code)
    faces = [f"{rank:<3}", f"{suit:<3}"] if code else ["░░░"] * 2
    edge = _fit(screen, "│"), "dim"
    return [
        Text.assemble((_fit(screen, "╭───╮"), "dim")),
        *(Text.assemble(edge, (_fit(screen, face), style), edge) for face in faces),
        Text.assemble((_fit(screen, "╰───╯"), "dim")),
    ]


def _face(code: str | None) -> tuple[str, str, str]:
    if code is None or code not in BY_CODE:
        return "░", "░", _BACK
    suit, rank = code[0], code[1]
    return rank.replace("T", "10"), suit.translate(_SUITS), _RED if suit in "HD" else "bold"


def _fit(screen: Screen, drawing: str) -> str:
    return drawing if screen.has_unicode else drawing.translate(_ASCII)
