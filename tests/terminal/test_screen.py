from upcard.protocol.frames import ChatFrame, ChatLine
from upcard.protocol.views import PlayerView
from upcard.remote.links import Link
from upcard.terminal.live_news import LiveNews
from upcard.terminal.screen import Screen


def test_not_even_a_server_can_send_escapes_or_a_line_of_its_own(capsys):
    sender = PlayerView("id", "\x1b[2J\x9b1m\u202eAnn")
    line = ChatLine(1, sender, "[link=x]a[/link]\nDealer busts. 👨‍👩‍👧", 0)
    news = LiveNews(Screen(), [], Link("http://localhost", "key"))
    news.tell(ChatFrame((line,), replace=False))
    news.tell(ChatFrame((line,), replace=True))
    assert capsys.readouterr().out == "< [2J 1m Ann> [link=x]a[/link] Dealer busts. 👨‍👩‍👧\n"
