from collections.abc import Container

from upcard.protocol.views import Score, SeatView, Standing, TableView
from upcard.terminal.screen import Screen
from upcard.terminal.words import amount


def show_standings(screen: Screen, table: TableView | None, mine: Container[str] = ()) -> None:
    screen.say()
    screen.say("Standings", style="bold")
    players: list[SeatView | Standing] = []
    if table:
        players += [*table.seats, *(one for one in table.former if one.player.id in mine)]
    for one in players:
        line = f"{one.player.name}: {tally(one.score)}"
        if one.chips is not None and one.gain is not None:
            line += f"; {amount(one.chips)} chips ({amount(one.gain, '+')})"
        screen.say(line, style="cyan" if one.player.id in mine else "")
    if not players:
        screen.say(tally(Score()).capitalize())


def tally(score: Score) -> str:
    return f"dealer wins {score.losses}, player wins {score.wins}, ties {score.pushes}"
