import pytest

from tests.support.tables import Game
from upcard.protocol.frames import ChatFrame, ChatLine, HeartbeatFrame, PresenceFrame, StateFrame
from upcard.protocol.views import PlayerView
from upcard.remote.links import Link
from upcard.terminal.live.frame_reporter import FrameReporter
from upcard.terminal.screen import Screen


def test_not_even_a_server_can_send_escapes_or_a_line_of_its_own(capsys):
    sender = PlayerView("id", "\x1b[2J\x9b1m\u202eAnn")
    line = ChatLine(1, sender, "[link=x]a[/link]\nDealer busts. 👨‍👩‍👧", 0)
    reporter = FrameReporter(Screen(), [], Link("http://localhost", "key"))
    reporter.tell(ChatFrame((line,), replace=False))
    reporter.tell(ChatFrame((line,), replace=True))
    assert capsys.readouterr().out == "< [2J 1m Ann> [link=x]a[/link] Dealer busts. 👨‍👩‍👧\n"


@pytest.mark.parametrize(
    ("preset", "told"), [("vegas", "Bo has lost the connection.\nBo is back.\n"), ("party", "")]
)
def test_lost_connections_are_told_except_at_a_party(capsys, preset, told):
    reporter = FrameReporter(Screen(), ["ann"], Link("http://localhost", "key"))
    reporter.tell(StateFrame(seq=1, events=[], table=Game("Ann Bo", preset=preset).view))
    for away in (["bo"], []):
        reporter.tell(PresenceFrame(away, 0, []))
    assert capsys.readouterr().out == told


def test_the_clock_counts_down_from_the_time_that_the_server_last_gave():
    game = Game()
    game.deal("S2 HT S3 H8")
    reporter = FrameReporter(Screen(), [], Link("http://localhost", "key"))
    reporter.tell(HeartbeatFrame(game.view.turn.deadline - 20))
    assert 10 < int(reporter.clock(game.view.turn.deadline).strip(" (s)")) <= 20
