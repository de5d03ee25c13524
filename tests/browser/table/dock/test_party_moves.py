"""At a party, my buttons answer to my own turn alone."""

from tests.browser.support.visitor import DESKTOP, with_clock


def test_another_seats_move_neither_moves_my_buttons_nor_restarts_their_guard(server, visit):
    player = server.player("Ann")
    links = player.host(preset="party", turn_seconds=120)
    server.stack("S2 H2 C7 S3 H3 CT  D2 D2 D2 D2 D2 D2")
    seats = [player.sit(links["key"]), server.player("Bob").sit(links["key"])]
    ann = visit(links["url"], player=player, screen=DESKTOP, prepare=with_clock)
    for seat in seats:
        seat.between("bet", amount=10)
        seat.ready()
    ann.page.mouse.move(*ann.middle_of("Hit"))
    ann.stop_time()

    ann.page.mouse.down()
    seats[1].move("hit")
    ann.expect_cards(1, "H2 H3 D2")
    ann.expect_moves("Hit", "Stand", "Double")
    ann.page.mouse.up()
    ann.expect_cards(0, "S2 S3 D2")
