"""What the host may do. A stand-in keeps the game going, and does nothing else that lasts."""

from collections.abc import Mapping

from msgspec import UNSET

from upcard.games.chips import CHIP
from upcard.protocol import host_commands as host
from upcard.protocol.refusals import Code, Refusal, paused
from upcard.protocol.text import table_name
from upcard.protocol.views import Event
from upcard.table.commands import terms
from upcard.table.formats import format_of
from upcard.table.model import clocks, participants
from upcard.table.model.change import Change
from upcard.table.model.keys import KeyPair, new_key
from upcard.table.model.state import Table
from upcard.table.play import approval, evenings, rounds, seating
from upcard.words import say

# The table remembers this many removed players, and as many muted ones.
MOST_BARRED = 200
# A link from before this many replacements is no longer recognised.
MOST_REPLACED = 50

_FOR_A_STAND_IN = (
    *(host.Start, host.Pause, host.Resume, host.Deal, host.LastRound),
    *(host.Admit, host.AdmitAll, host.TurnAway, host.Mute, host.Remove, host.HandOver),
)


def apply_host_command(
    change: Change, player_id: str, command: host.HostCommand, present: Mapping[str, str]
) -> None:
    table = change.table
    _check_allowed(table, player_id, command)
    match command:
        case host.Rename():
            rename(change, command.name)
        case host.Lock() | host.WatchersTalk() | host.RequireApproval():
            _switch(change, command)
        case host.Deal():
            _deal_now(change, command.round)
        case host.SendToQueue():
            _check_person(table, command.player)
            seating.send_to_queue(change, command.player)
        case host.Grant() | host.Remove() | host.Mute() | host.HandOver():
            _check_known(table, command.player, present)
            _treat_player(change, player_id, command)
        case host.AdmitAll():
            approval.admit_all(change)
        case host.Admit() if command.player in table.removed:
            _let_back_in(change, command.player)
        case host.Admit() | host.TurnAway():
            _check_known(table, command.player, present)
            approval.answer(change, command.player, admit=isinstance(command, host.Admit))
        case _:
            change.events.append(Event(command.verb))
            _run_table(change, command)


def rename(change: Change, typed: str) -> None:
    table = change.table
    table.name, table.named_after = table_name(typed), None
    change.events.append(Event.about(table.name, "rename"))


def check_may_move(table: Table, host_id: str, player_id: str) -> None:
    """From one team to another."""
    if host_id != table.host_id:
        is_stand_in = host_id == table.acting_host
        raise Refusal(Code.NOT_HOST, say("owner-only" if is_stand_in else "host-only"))
    _check_known(table, player_id, {})


def close(change: Change) -> None:
    """Everyone stays seated, so that the table's last frame shows its last round whole."""
    table = change.table
    table.closed, table.paused, table.queue = True, False, {}
    for number in table.seats:
        change.update_seat(number, bound_for_queue=False)
    while awaited := rounds.awaited(table):
        rounds.act(change, awaited[0].number, rounds.default_action(table, awaited[0]))
    for number in table.seats:
        change.update_seat(number, ready=False)
    evenings.end(change)


def _check_allowed(table: Table, player_id: str, command: host.HostCommand) -> None:
    if player_id != table.acting_host:
        raise Refusal(Code.NOT_HOST, say("host-only"))
    if player_id != table.host_id and not _keeps_the_game_going(table, command):
        raise Refusal(Code.NOT_HOST, say("owner-only"))
    if isinstance(command, host.BetweenRounds) and table.round_in_play:
        raise Refusal(Code.ILLEGAL_ACTION, say("wait-for-round"))


def _keeps_the_game_going(table: Table, command: host.HostCommand) -> bool:
    if isinstance(command, host.NewEvening):
        return table.evening.over and command.rounds in (UNSET, table.planned_rounds)
    undoes_a_removal = isinstance(command, host.Admit) and command.player in table.removed
    return isinstance(command, _FOR_A_STAND_IN) and not undoes_a_removal


def _check_known(table: Table, player_id: str, present: Mapping[str, str]) -> None:
    if player_id in present:
        participants.enrol(table, player_id, present[player_id])
    if player_id not in table.participants or table.participants[player_id].gone:
        raise Refusal(Code.NO_SUCH_PLAYER, say("no-such-player"))


def _switch(change: Change, command: host.Lock | host.WatchersTalk | host.RequireApproval) -> None:
    if isinstance(command, host.RequireApproval):
        approval.require(change, command.on)
    elif isinstance(command, host.Lock):
        seating.lock(change, command.on)
    else:
        change.table.watchers_talk = command.on
        change.events.append(Event("watchers_talk" if command.on else "watchers_quiet"))


def _check_person(table: Table, player_id: str) -> None:
    if player_id not in table.participants:
        raise Refusal(Code.NO_SUCH_PLAYER, say("no-such-player"))
    if table.participants[player_id].style:
        raise Refusal(Code.ILLEGAL_ACTION, say("bots-do-not-queue"))


def _run_table(change: Change, command: host.HostCommand) -> None:
    table = change.table
    match command:
        case host.Pause() | host.Resume():
            _pause(change, isinstance(command, host.Pause))
        case host.Configure():
            terms.configure(change, command)
        case host.NewEvening():
            evenings.begin_next(change)
            if command.rounds is not UNSET:
                evenings.plan(table, command.rounds)
            terms.clear_felt(change, "new_evening")
        case host.Start():
            evenings.start(change)
        case host.LastRound():
            evenings.call_last_round(table)
        case host.ReplaceLinks():
            _replace_links(change)
        case host.Close():
            close(change)


def _pause(change: Change, on: bool) -> None:
    table = change.table
    if table.paused == on:
        raise Refusal(Code.ILLEGAL_ACTION, say("already-paused" if on else "not-paused"))
    table.paused, table.deadline = on, None
    if table.round_in_play:
        rounds.wind_clock(change)
    # Time away counts afresh in a round, and always where a missed deal costs chips.
    is_dealt_in = format_of(table).deals_everyone_in
    for seat in table.seats.values():
        if seat.away_since and (is_dealt_in or table.round_in_play):
            change.update_seat(seat.number, away_since=change.now)
        if seat.sitting_out_since and is_dealt_in:
            change.update_seat(seat.number, sitting_out_since=change.now)


def _replace_links(change: Change) -> None:
    table = change.table
    replaced = (*table.replaced_keys, KeyPair(table.key, table.watch_key))
    table.replaced_keys, table.kept_in = replaced[-MOST_REPLACED:], table.host_and_seated
    table.key, table.watch_key = new_key(change.rng), new_key(change.rng)
    # Otherwise the queue would seat them, and seated players are given the new link.
    for player_id in table.queue:
        if player_id not in table.kept_in:
            seating.quit_queue(change, player_id)


def _treat_player(
    change: Change, host_id: str, command: host.Grant | host.Remove | host.Mute | host.HandOver
) -> None:
    table, target = change.table, command.player
    name = table.participants[target].name
    if isinstance(command, host.Grant):
        format_of(table).check_extra_chips()
        if not table.rules.has_chips:
            raise Refusal(Code.ILLEGAL_ACTION, say("game-has-no-chips"))
        change.update_participant(target, chips=table.stack_of(target) + command.amount * CHIP)
        change.events.append(Event.about(name, "grant", amount=command.amount))
        return
    if target in (host_id, table.host_id) or table.participants[target].style:
        raise Refusal(Code.ILLEGAL_ACTION, say("not-host-or-bot"))
    match command:
        case host.Remove():
            change.events.append(Event.about(name, "remove"))
            _remove(change, target)
        case host.Mute():
            others = [muted for muted in table.muted if muted != target]
            table.muted = tuple([*others, target][-MOST_BARRED:] if command.on else others)
            change.events.append(Event.about(name, "mute" if command.on else "unmute"))
        case host.HandOver():
            _hand_over(change, host_id, target)
            change.events.append(Event.about(name, "hand_over"))


def _remove(change: Change, player_id: str) -> None:
    table = change.table
    if player_id not in table.removed:
        table.removed = (*table.removed, player_id)[-MOST_BARRED:]
    table.kept_in = tuple(id for id in table.kept_in if id != player_id)
    show_out(change, player_id)


def _let_back_in(change: Change, player_id: str) -> None:
    table = change.table
    _check_known(table, player_id, {})
    table.removed = tuple(id for id in table.removed if id != player_id)
    approval.wave_through(table, player_id)
    change.events.append(Event.about(table.participants[player_id].name, "admit"))


def give_back(change: Change, owner_id: str) -> None:
    """To its owner, who stays away until they connect. The heir stands in meanwhile."""
    table = change.table
    table.host_id, table.banned_owner = owner_id, None
    table.host_away_since = change.now - clocks.HOST_AWAY_SECONDS
    table.removed = tuple(id for id in table.removed if id != owner_id)
    approval.wave_through(table, owner_id)


def show_out(change: Change, player_id: str) -> None:
    approval.stop_knocking(change.table, player_id)
    seating.quit_queue(change, player_id)
    if seat := change.table.seat_of(player_id):
        seating.leave(change, seat)


def _hand_over(change: Change, host_id: str, target: str) -> None:
    table = change.table
    # A seat shows that they have the play link, without which a host could do nothing.
    if not table.seat_of(target) or table.shuts_out(target):
        raise Refusal(Code.NOT_SEATED, say("host-needs-seat"))
    if host_id == table.host_id:
        table.host_id, table.host_away_since = target, None
        table.muted = table.muted_now
    else:
        # An acting host can pass on only the acting role.
        table.stand_in_id = target


def _deal_now(change: Change, round_number: int) -> None:
    table = change.table
    table.check_round(round_number)
    if table.paused:
        raise paused()
    evenings.check_under_way(table)
    all_are_in = format_of(table).deals_everyone_in
    if not any(one.ready or (all_are_in and not one.sitting_out) for one in table.seats.values()):
        raise Refusal(Code.ILLEGAL_ACTION, say("nobody-ready"))
    rounds.deal(change)
