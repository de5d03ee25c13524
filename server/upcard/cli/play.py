from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from upcard.cli.failure import Failure
from upcard.cli.game_options import RuleOptions, given_rules
from upcard.cli.store_options import data_folder

if TYPE_CHECKING:
    from upcard.protocol.bodies import TableRequest
    from upcard.terminal.local_store import LocalStore
    from upcard.terminal.screen import Screen


def play(
    link: Annotated[
        str | None, Argument(help="A live table's link. Without one, the game runs right here.")
    ] = None,
    preset: Annotated[
        str | None, Option(metavar="NAME", help="The game, such as vegas. By default, classic.")
    ] = None,
    rule: RuleOptions = None,
    name: Annotated[
        list[str] | None,
        Option("--name", metavar="NAME", help="Who plays. Repeat it to share the keyboard."),
    ] = None,
    bots: Annotated[int | None, Option(metavar="N", help="Bots to play beside you.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Get the same shuffles again.")] = None,
    watch: Annotated[bool, Option("--watch", help="Look on at a live table.")] = False,
    data_dir: Annotated[
        Path | None,
        Option(envvar="UPCARD_DATA_DIR", help="Where your name, scores and tokens are kept."),
    ] = None,
) -> None:
    """Play in this terminal, alone or at a live table."""
    from upcard.protocol.bodies import TableRequest
    from upcard.terminal.local_store import LocalStoreError

    names = _checked_names(name or [])
    try:
        if link is not None:
            _refuse_local_options(preset=preset, rule=rule or None, bots=bots, seed=seed)
            _play_live(link, names, watch, data_dir)
        elif watch:
            raise Failure("--watch needs the link of a live table.")
        else:
            preset = "classic" if preset is None else preset
            request = TableRequest(preset, rules=given_rules(rule, preset))
            _play_here(request, names, bots or 0, seed, data_dir)
    except LocalStoreError as error:
        raise Failure(str(error)) from None


def _play_here(
    request: TableRequest, names: list[str], bots: int, seed: int | None, data_dir: Path | None
) -> None:
    from random import Random, SystemRandom

    from upcard.games.presets import find_preset
    from upcard.terminal.local import LocalGame
    from upcard.terminal.screen import Screen

    people, seats = len(names) or 1, find_preset(request.preset).game.seats
    if people > seats:
        raise Failure(f"A table has {seats} seats, too few for {people} names.")
    if not 0 <= bots <= seats - people:
        raise Failure(f"--bots takes 0 to {seats - people} here, as a table has {seats} seats.")
    screen, local_store = Screen(), _local_store(data_dir)
    game = LocalGame(screen, local_store, request, SystemRandom() if seed is None else Random(seed))
    with suppress(EOFError, KeyboardInterrupt):
        game.play(_who_plays(screen, local_store, names), bots)
    game.show_standings()


def _play_live(link: str, names: list[str], watching: bool, data_dir: Path | None) -> None:
    from upcard.remote import RemoteError
    from upcard.terminal import joining
    from upcard.terminal.screen import Screen
    from upcard.terminal.standings import show_standings

    if len(names) > 1:
        raise Failure("At a live table each player needs a terminal of their own: give one --name.")
    screen = Screen()
    try:
        link = joining.full_link(link)
        may_sit = _may_lead_to_a_seat(screen, link, names, data_dir)
        if (watching or not may_sit) and not names:
            joining.spectate(screen, link)
            return
        local_store = _local_store(data_dir)
        try:
            (name,) = _who_plays(screen, local_store, names)
        except (EOFError, KeyboardInterrupt):
            show_standings(screen, None)
            return
        joining.join(screen, local_store, link, name, playing=not watching)
    except (EOFError, KeyboardInterrupt):
        return
    except RemoteError as error:
        raise Failure(str(error)) from None


def _may_lead_to_a_seat(screen: Screen, link: str, names: list[str], data_dir: Path | None) -> bool:
    from upcard.protocol.refusals import Code
    from upcard.remote import Refused
    from upcard.terminal import joining

    try:
        return joining.leads_to_a_seat(screen, link)
    except Refused as refusal:
        # A replaced link refuses strangers, but still leads a seated player back.
        replaced = refusal.code == Code.LINK_REPLACED
        if replaced and joining.is_known(_local_store(data_dir), link, next(iter(names), None)):
            return True
        raise


def _refuse_local_options(**options: object) -> None:
    for option, value in options.items():
        if value is not None:
            raise Failure(f"--{option} is for a game with no link: a live table has its own host.")


def _checked_names(typed: list[str]) -> list[str]:
    from upcard.protocol.text import player_name

    names = [player_name(name) for name in typed]
    if len({name.casefold() for name in names}) < len(names):
        raise Failure("Scores are kept by name, so each --name must be different.")
    return names


def _who_plays(screen: Screen, local_store: LocalStore, names: list[str]) -> list[str]:
    """The first name ever given stays the default, so that a guest's name does not replace it."""
    from upcard.terminal.keyboard import ask_name

    usual = local_store.usual_name()
    names = names or [usual or ask_name(screen)]
    if usual is None:
        local_store.save_name(names[0])
    return names


def _local_store(data_dir: Path | None) -> LocalStore:
    from upcard.terminal.local_store import LocalStore

    return LocalStore(data_folder(data_dir))
