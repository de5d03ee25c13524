"""Chat and reactions."""

from upcard.protocol.commands import Chat, React
from upcard.protocol.frames import ChatLine, ReactionFrame
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.text import chat_text
from upcard.table.model.change import Change
from upcard.table.play import approval
from upcard.words import say

RECENT_LINES = 30


def speak(change: Change, player_id: str, command: Chat | React) -> None:
    table = change.table
    if player_id in table.muted_now:
        raise Refusal(Code.MUTED, say("you-are-muted"))
    approval.check_admitted(table, player_id)
    player = table.player(player_id)
    if isinstance(command, React):
        change.reactions += (ReactionFrame(player, command.emoji),)
        return
    table.lines_said += 1
    line = ChatLine(table.lines_said, player, chat_text(command.text), change.now)
    table.chat = (*table.chat, line)[-RECENT_LINES:]
