import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import audit, with_axe
from tests.browser.support.visitor import DESKTOP

SMALL_PHONE = {"width": 360, "height": 560}
OVERFLOWING = """(strip) => [...strip.querySelectorAll("button")]
  .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
  .map((one) => one.textContent)"""


def bet(visitor, amount):
    visitor.field("Your bet").fill(str(amount))
    visitor.press(f"Bet {amount}")


def prefer(visitor, *settings):
    visitor.press("Menu", "Settings")
    for setting in settings:
        visitor.field(setting).check()
    visitor.press("Close")


@pytest.mark.long
def test_the_coach_marks_a_move_and_prices_a_mistake(server, visit):
    server.stack("S6 H6 D5 HT  CT   ST H6 DK H9")
    ann = visit(server.player("Host").host(preset="vegas")["url"], prepare=with_axe).sit_down("Ann")
    advice = ann.page.locator("#advice")
    bet(ann, 100)
    expect(ann.prompt).to_have_text("Your turn: you have 11")
    moves = ann.page.locator("#moves").bounding_box()
    ann.press("Hint")
    expect(ann.page.locator(".advised")).to_contain_text("Double")
    expect(advice).to_have_text("Double: one more card makes you the favourite.")
    assert ann.page.locator("#moves").bounding_box() == moves
    assert (ann.layout_faults(), advice.evaluate(OVERFLOWING)) == ([], [])
    audit(ann)
    advice.click()
    expect(ann.sheet.locator(".value")).to_contain_text(
        ["double+0.68", "hit+0.34", "stand", "surrender"]
    )
    expect(ann.sheet).to_contain_text("A hit busts 0% of the time")
    audit(ann)

    ann.press("Close", "Stand", "Review")
    expect(advice).to_have_text("1 mistake: double was better than stand.")
    advice.click()
    expect(ann.sheet).to_contain_text("you chose stand, and double was best. That costs 83.")
    expect(ann.sheet.get_by_role("cell")).to_have_count(0)
    expect(ann.sheet).to_contain_text("Moves made with a hint are not counted.")
    ann.press("Close")

    prefer(ann, "Coach always on")
    ann.press("Bet 100 again")
    expect(ann.page.locator(".advised")).to_contain_text("Stand")
    ann.page.locator(".advised").click()
    expect(advice).to_contain_text("Best play")
    ann.page.reload()
    advice.get_by_role("button").click()
    expect(ann.sheet).to_contain_text("you chose stand, the best play")
    expect(ann.sheet.get_by_role("cell")).to_have_count(0)


@pytest.mark.long
def test_only_unaided_moves_count_even_if_the_hint_was_in_another_tab(server, visit):
    server.stack("S2 HT D3 H9  C4")
    ann = visit(server.player("Host").host(preset="vegas")["url"]).sit_down("Ann")
    bet(ann, 10)
    other_tab = ann.context.new_page()
    other_tab.goto(ann.page.url)
    other_tab.get_by_role("button", name="Hint").click()
    expect(other_tab.locator(".advised")).to_contain_text("Hit")
    other_tab.close()
    ann.press("Hit")
    expect(ann.prompt).to_have_text("Your turn: you have 9")
    ann.press("Stand", "Review")
    ann.page.locator("#advice button").click()
    expect(ann.sheet.get_by_role("cell")).to_contain_text(["1 of 1", "0%"])
    ann.press("Close", "Menu", "History", "My statistics")
    expect(ann.sheet.get_by_role("table").last).to_contain_text("1 of 10%")
    expect(ann.sheet).to_contain_text("Moves made with a hint are not counted.")


@pytest.mark.long
def test_one_tap_adds_a_mistake_to_my_drill_until_i_am_forgotten(server, visit):
    server.stack("S6 HA D5 H9")
    ann = visit(server.player("Host").host(preset="vegas")["url"]).sit_down("Ann")
    bet(ann, 10)
    ann.page.locator('[data-do="insure"]').click()
    ann.press("Stand", "Review")
    ann.page.locator("#advice button").click()
    expect(ann.button("Add to my drill")).to_have_count(2)
    requests = []
    ann.page.on("request", lambda request: requests.append(request.url))
    for _ in range(2):
        ann.button("Add to my drill").first.click()
    ann.button("Added. It is under Practise, in the lobby").last.click()
    assert requests == []

    kept = "JSON.parse(localStorage['upcard.mistakes'] ?? null)"
    insurance, play = ann.page.evaluate(kept)
    assert insurance == play | {"move": "decline"}
    assert play.pop("rules")["decks"] == 6
    assert play.pop("dealer")[0] == "HA"
    assert play == {"preset": "vegas", "cards": ["S6", "D5"], "move": "hit"}

    ann.page.goto(server.url)
    ann.page.locator("#profile").click()
    ann.press("Forget me", "Forget me")
    expect(ann.page.locator("#profile")).to_be_hidden()
    assert ann.page.evaluate(kept) is None


@pytest.mark.long
def test_a_review_leaves_out_the_stand_that_the_clock_made(server, visit):
    server.stack("S2 HT D3 H9  C4")
    player = server.player("Ann")
    links = player.host(preset="vegas", turn_seconds=3)
    seat = player.sit(links["key"])
    ann = visit(links["url"], player=player)
    expect(ann.button("Bet 5")).to_be_visible()
    seat.between("bet", amount=10)
    seat.ready()
    seat.move("hit")
    ann.press("Review")
    advice = ann.page.locator("#advice")
    expect(advice).to_have_text("Best play: you chose right throughout.")
    advice.click()
    expect(ann.sheet.get_by_text("you chose")).to_contain_text(["you chose hit"])
    expect(ann.sheet.get_by_role("cell")).to_contain_text(["1 of 1", "100%"])


@pytest.mark.long
def test_the_charts_move_is_named_and_is_no_mistake_in_a_strip_of_one_height(server, visit):
    server.stack("ST H4 D2 HT  CT")
    url = server.player("Host").host(preset="vegas")["url"]
    ann = visit(url, screen=SMALL_PHONE).sit_down("Ann")
    strip, advice = ann.page.locator("#coach"), ann.page.locator("#advice")
    prefer(ann, "Coach always on", "Show the count")
    idle = strip.bounding_box()
    assert idle["height"] == 40

    bet(ann, 10)
    expect(advice).to_have_text("Hit: best for these very cards. The chart says stand.")
    assert (strip.bounding_box(), strip.evaluate(OVERFLOWING)) == (idle, [])
    ann.press("Stand")
    expect(advice).to_have_text("No mistake: the chart says stand; here hit was best.")
    assert (strip.bounding_box(), strip.evaluate(OVERFLOWING)) == (idle, [])


@pytest.mark.long
def test_the_form_shows_the_house_edge_and_the_rules_a_chart_unless_the_coach_is_off(server, visit):
    ann = visit(server.url, screen=DESKTOP, prepare=with_axe)
    ann.host_with_options()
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
    ann.press("Close", "Menu", "The game", "Change the game")
    ann.field("Allow the coach").uncheck()
    ann.press("Change the game", "Bet 5")
    expect(ann.prompt).to_have_text("Your turn: you have 11")
    expect(ann.button("Hint")).to_be_hidden()


def test_the_count_leaves_out_the_hole_card_and_is_never_stale(server, visit):
    server.stack("S5 HT S6 HK")
    host = server.player("Host")
    links = host.host(preset="downtown")
    hosting, ann = host.join(links["key"]), visit(links["url"]).sit_down("Ann")
    count = ann.page.locator("#count .lines:visible")
    prefer(ann, "Show the count")
    bet(ann, 10)
    expect(count).to_have_text("Running +1 True +0.5 1.9 decks left")
    ann.press("Stand")
    expect(count).to_contain_text("Running 0 True 0.0 1.9 decks left")

    hosting.do("new_evening")
    expect(count).to_have_text("Running 0 True 0.0 2.0 decks left")
    hosting.do("configure", coach=False)
    expect(count).to_have_text("No count: the host has turned the coach off.")
    hosting.do("configure", coach=True)
    expect(count).to_contain_text("Running 0")
    hosting.do("configure", rules={"penetration": 0})
    expect(count).to_be_hidden()


@pytest.mark.long
def test_a_shoe_that_lasts_a_round_is_practised_without_a_minus_key(server, visit):
    server.stack("ST HT SK H9")
    server.stack("S5 HT S6 H9")
    url = server.player("Host").host(rules={"penetration": 0.05})["url"]
    ann = visit(url, prepare=with_axe).sit_down("Ann")
    count = ann.page.locator("#count .lines:visible")
    prefer(ann, "Practise counting")
    expect(count).to_have_text("Count from 0")
    ann.press("Deal me in", "Stand", "One less", "One less", "One less")
    audit(ann)
    ann.press("Check")
    expect(count).to_have_text("Right: \N{MINUS SIGN}3 Now from 0 1 of 1 right")

    ann.press("Play again", "Stand")
    ann.field("Running count?").fill("2")
    ann.press("Check")
    expect(count).to_have_text("No, it is +1 Now from 0 1 of 2 right")
    ann.page.reload()
    expect(count).to_have_text("Count from 0")
    count.click()
    expect(ann.sheet).to_contain_text("Start from 0 at each shuffle")


@pytest.mark.long
def test_the_count_is_not_asked_of_a_shoe_that_has_gone(server, visit):
    server.stack("ST HT SK H9")
    ann = visit(server.player("Host").host(preset="downtown")["url"]).sit_down("Ann")
    count = ann.page.locator("#count .lines:visible")
    prefer(ann, "Practise counting")
    ann.press("Bet 5", "Stand")
    expect(count).to_have_text("Count?")
    ann.press("Menu", "Leave my seat")
    expect(count).to_have_text("Count from 0")
    ann.page.reload()
    expect(count).to_have_text("Count from 0")


def test_one_click_fills_the_table_with_bots_that_make_way_for_people(server, visit):
    links = server.player("Host").host()
    ann = visit(links["url"]).sit_down("Ann")
    ann.press("Fill with bots")
    marked = ann.page.locator("#felt").get_by_role("img", name="bot")
    expect(marked).to_have_count(6)

    ann.press("Menu", "Bots")
    ann.sheet.get_by_role("button", name="Remove \u2068").first.click()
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
