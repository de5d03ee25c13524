"""Every preset, chosen in the hosting form and played through."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def host(server, visit):
    def host(preset, cards, house_rules=lambda ann: None):
        server.stack(cards)
        ann = visit(server.url)
        ann.host_with_options()
        ann.field("Your name").fill("Ann")
        ann.sheet.get_by_role("combobox", name="Game").select_option(preset)
        house_rules(ann)
        ann.press("Open the table")
        expect(ann.field("Link to play")).to_be_visible()
        ann.press("Close")
        return ann

    return host


@pytest.mark.long
def test_vegas_with_a_split_a_double_and_the_same_bet_again(host):
    ann = host("vegas", "S8 H6 D8 HT  C3 SK  CT  H9   ST DK S6 D9")
    ann.press("Add 25", "Add 5", "Bet 30")
    ann.expect_moves("Hit", "Stand", "Double", "Split", "Surrender")
    ann.press("Split")
    expect(ann.prompt).to_have_text("Hand 1: you have 11")
    ann.expect_moves("Hit", "Stand", "Double")
    ann.press("Double")
    expect(ann.prompt).to_have_text("Hand 2: you have 18")
    expect(ann.my_seat.locator(".hand .bet")).to_have_text(["Bet 60", "Bet 30"])
    ann.press("Stand")
    expect(ann.prompt).to_have_text("You win 90.")
    expect(ann.my_seat.locator(".stack")).to_have_text("1,090")

    ann.press("Bet 30 again", "Surrender")
    expect(ann.prompt).to_have_text("You lose 15.")
    expect(ann.detail).to_have_text("You surrendered, for half your bet back.")


@pytest.mark.long
def test_downtown_with_insurance_and_then_even_money(host):
    ann = host("downtown", "S9 HA D9 HK   SA DA SK D5   C9 CA C8 C6")
    ann.field("Your bet").fill("25")
    ann.press("Bet 25")
    ann.expect_moves("Insure for 12.5", "No insurance")
    ann.press("Insure for 12.5")
    expect(ann.prompt).to_have_text("You break even.")
    expect(ann.detail).to_have_text("The dealer has blackjack. Insurance pays 25.")
    expect(ann.page.locator("#dealer .outcome")).to_have_text("Blackjack!")

    ann.press("Bet 25 again", "Even money")
    expect(ann.prompt).to_have_text("You win 25.")
    expect(ann.detail).to_have_text("Blackjack pays 3:2! Insurance of 12.5 is lost.")

    ann.press("Bet 25 again", "No insurance")
    ann.expect_moves("Hit", "Stand", "Double")


@pytest.mark.long
def test_european_has_no_hole_card_and_a_natural_takes_the_double(host):
    ann = host("european", "S6 HA D5  C9 HK")
    ann.press("Bet 5")
    expect(ann.prompt).to_have_text("Your turn: you have 11")
    ann.expect_cards("dealer", "HA")
    ann.press("Double")
    expect(ann.prompt).to_have_text("You lose 10.")
    expect(ann.detail).to_have_text("The dealer has blackjack.")


@pytest.mark.long
def test_classic_shows_a_soft_total_until_it_turns_hard(host):
    ann = host("classic", "SA HT D5 H7  CK")
    ann.press("Deal me in")
    expect(ann.prompt).to_have_text("Your turn: you have soft 16")
    expect(ann.my_seat.locator(".total")).to_contain_text("6/")
    ann.press("Hit")
    expect(ann.my_seat.locator(".total")).to_have_text("16")
    ann.press("Stand")
    expect(ann.prompt).to_have_text("The dealer wins.")


@pytest.mark.long
def test_open_shows_the_dealers_whole_hand_first(host):
    ann = host("open", "ST H9 D9 H5  C4")
    ann.press("Deal me in")
    expect(ann.prompt).to_have_text("Your turn: you have 19")
    ann.expect_cards("dealer", "H9 H5 C4")
    ann.press("Stand")
    expect(ann.prompt).to_have_text("You win!")


@pytest.mark.long
def test_solo_has_no_dealer(host):
    ann = host("solo", "S4 D6 HA")
    ann.press("Deal me in", "Hit")
    expect(ann.prompt).to_have_text("Blackjack!")
    expect(ann.page.locator("#dealer")).to_be_hidden()


@pytest.mark.long
def test_showdown_sorts_and_names_both_hands(host):
    ann = host("showdown", "SK H2 S3 D2 S9 C7 S5 D9 SJ HQ")
    ann.press("Deal me in")
    expect(ann.prompt).to_have_text("You win!")
    expect(ann.detail).to_have_text("You have flush, the dealer one pair.")
    ann.expect_cards(0, "S3 S5 S9 SJ SK")
    expect(ann.my_seat).to_contain_text("flush", ignore_case=True)
    expect(ann.page.locator("#dealer")).to_contain_text("pair", ignore_case=True)


@pytest.mark.long
def test_house_rules_reach_the_table_and_an_empty_stack_is_replaced(host):
    def house_rules(ann):
        ann.sheet.get_by_text("House rules").click()
        ann.sheet.locator('[name="blackjack_pays"]').select_option("6:5")
        ann.sheet.locator('[name="starting_chips"]').fill("20")
        ann.sheet.get_by_role("checkbox", name="surrender").uncheck()

    ann = host("vegas", "ST HT D7 H9", house_rules)
    expect(ann.page.locator("#print")).to_contain_text("Blackjack pays 6 to 5")
    for wrong in ("4", "21", "7.5", "-5"):
        ann.field("Your bet").fill(wrong)
        expect(ann.button("Bet 5 to 20")).to_be_disabled()
    ann.press("Add 100", "Bet 20")
    ann.expect_moves("Hit", "Stand")
    ann.press("Stand")
    expect(ann.detail).to_have_text("You have 17, the dealer 19. You are out of chips.")
    ann.press("Take a fresh stack")
    expect(ann.my_seat.locator(".stack")).to_have_text("20")
    ann.press("Chat")
    expect(ann.page.locator("#standings")).to_contain_text("1 fresh stack")


def test_rules_that_contradict_each_other_are_explained_in_the_form(server, visit):
    ann = visit(server.url, outages=True)
    ann.host_with_options()
    ann.field("Your name").fill("Ann")
    ann.sheet.get_by_role("combobox", name="Game").select_option("vegas")
    ann.sheet.get_by_text("House rules").click()
    ann.sheet.locator('[name="min_bet"]').fill("600")
    ann.press("Open the table")
    expect(ann.sheet.locator(".problem")).to_contain_text("600")
