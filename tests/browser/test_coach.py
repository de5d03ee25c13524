from playwright.sync_api import expect

from tests.browser.axe import audit, with_axe
from tests.browser.visitor import DESKTOP


def test_the_coach_marks_a_move_and_prices_a_mistake(server, visit):
    server.stack("S6 H6 D5 HT  CT   ST H6 DK H9")
    ann = visit(server.player("Host").host(preset="vegas")["url"], prepare=with_axe).sit_down("Ann")
    advice = ann.page.locator("#advice")
    ann.press("Add 100", "Bet 100")
    expect(ann.prompt).to_have_text("Your turn: 11")
    expect(advice).to_be_empty()
    ann.press("Hint")
    expect(ann.page.locator(".advised")).to_contain_text("Double")
    expect(advice.locator(".value")).to_contain_text(
        ["double+0.68", "hit+0.34", "stand", "surrender"]
    )
    expect(advice).to_contain_text("A hit busts 0% of the time")
    audit(ann)

    ann.press("Stand", "Review")
    expect(advice).to_contain_text("you chose stand, and double was best. That costs 83.")
    expect(advice).to_contain_text("Best play in 0% of 1")

    ann.press("Menu")
    ann.field("Coach always on").check()
    ann.press("Close", "Bet 100 again")
    expect(ann.page.locator(".advised")).to_contain_text("Stand")
    ann.page.locator(".advised").click()
    expect(advice).to_contain_text("Best play in 50% of 2")
    ann.page.reload()
    expect(advice).to_contain_text("Best play in 50% of 2")


def test_the_form_shows_the_house_edge_and_the_rules_a_chart_unless_the_coach_is_off(server, visit):
    ann = visit(server.url, screen=DESKTOP, prepare=with_axe)
    ann.press("Host a table")
    ann.field("Your name").fill("Ann")
    ann.sheet.get_by_role("combobox", name="Game").select_option("vegas")
    expect(ann.sheet).to_contain_text("House edge with best play: 0.33%")
    ann.sheet.get_by_text("House rules").click()
    ann.sheet.locator('[name="blackjack_pays"]').select_option("6:5")
    expect(ann.sheet).to_contain_text("House edge with best play: 1.69%")
    ann.press("Open the table")
    expect(ann.my_seat).to_be_visible()

    ann.press("Close", "Rules")
    ann.sheet.get_by_text("Strategy chart").click()
    hard_twelve = ann.sheet.get_by_role("row", name="hard 12").get_by_role("cell")
    expect(hard_twelve).to_have_text(list("HHSSSHHHHH"))
    audit(ann)

    server.stack("S6 H6 D5 HT")
    ann.press("Close", "Menu", "Change the game")
    ann.field("Allow the coach").uncheck()
    ann.press("Change the game", "Bet 5")
    expect(ann.prompt).to_have_text("Your turn: 11")
    expect(ann.button("Hint")).to_be_hidden()


def test_the_count_leaves_out_the_hole_card_and_can_be_practised(server, visit):
    server.stack("S5 HT S6 HK  S4")
    ann = visit(server.player("Host").host(preset="downtown")["url"], prepare=with_axe).sit_down(
        "Ann"
    )
    count = ann.page.locator("#count p")
    ann.press("Menu")
    ann.field("Show the count").check()
    ann.press("Close", "Bet 5")
    expect(count).to_have_text("Running +1 · True +0.5 · 1.9 decks left")

    ann.press("Menu")
    ann.field("Practise counting").check()
    ann.press("Close", "Hit")
    expect(count).to_have_text("Keep the count…")
    ann.press("Stand")
    ann.field("Running count?").fill("1")
    audit(ann)
    ann.press("Check")
    expect(count).to_contain_text("Right! Running +1")


def test_one_click_fills_the_table_with_bots_that_make_way_for_people(server, visit):
    links = server.player("Host").host()
    ann = visit(links["url"]).sit_down("Ann")
    ann.press("Fill with bots")
    marked = ann.page.locator(".note", has_text="bot")
    expect(marked).to_have_count(6)

    ann.press("Menu", "Bots")
    ann.sheet.get_by_role("button", name="Remove").first.click()
    expect(marked).to_have_count(5)
    ann.press("Menu", "Bots")
    ann.sheet.get_by_role("combobox").select_option("counter")
    ann.press("Add a bot")
    expect(marked).to_have_count(6)
    assert "counter" in [
        seat["bot"] for seat in server.stranger().join(links["key"]).table["seats"]
    ]

    visit(links["url"]).sit_down("Bob")
    expect(marked).to_have_count(5)
