from tests.support.tables import Game
from upcard.protocol.commands import Bet, Chat
from upcard.table.model.receipts import LASTING, PER_PLAYER, has_receipt


def test_a_players_last_commands_are_remembered():
    game = Game("Ann Bo", preset="vegas")
    for number in range(PER_PLAYER + 1):
        game.do("Ann", "bet", amount=5, id=str(number))
    known = [has_receipt(game.table, "ann", Bet(1, 5, id=id)) for id in "012"]
    assert known == [False, True, True]
    assert not has_receipt(game.table, "bo", Bet(1, 5, id="1"))


def test_what_names_no_round_or_turn_outlasts_play_and_is_one_players_own():
    game = Game("Ann Bo", preset="vegas")
    for number in range(LASTING + 1):
        game.do("Ann", "chat", text="gl", id=str(number))
    for number in range(LASTING):
        game.do("Ann", "bet", amount=5, id=f"bet {number}")
        game.do("Ann", "react", emoji="🍀", id=f"react {number}")
    known = [has_receipt(game.table, "ann", Chat("gl", id=id)) for id in "012"]
    assert known == [False, True, True]
    assert not has_receipt(game.table, "bo", Chat("gl", id="1"))
