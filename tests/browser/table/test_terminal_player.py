import pytest
from playwright.sync_api import expect

from tests.terminal.computer import Computer


@pytest.mark.long
def test_a_terminal_and_a_browser_finish_a_round_at_one_table(server, visit, tmp_path):
    link = server.player("Host").host(private=True, turn_seconds=600)["url"]
    server.stack("ST H9 C7 S6 HT C9 S4 D8")
    ann = visit(link).sit_down("Ann")
    with Computer(tmp_path) as computer:
        bob = computer.open(link, "--name", "Bob")
        bob.wait_until(lambda: "Press Enter" in bob.question)
        expect(ann.seat(1)).to_contain_text("Bob")
        bob.answer("Press Enter", "")
        ann.press("Deal me in", "Hit")
        bob.wait_for("Ann: [4♠] (20)")
        ann.press("Stand")
        bob.answer("Bob, 19 against 7", "stand")

        bob.wait_for("Dealer busts with 24.\nAnn wins with 20.\nBob wins with 19.")
        ann.expect_cards(1, "H9 HT")
        expect(ann.page.locator(".seat .outcome")).to_have_text(["Win", "Win"])
        bob.answer("play again", "q")
        assert bob.finish() == 0
