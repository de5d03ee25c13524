"""What concerns a player reaches them, on a phone with the chat closed."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import BLOCK_COOKIES, with_clock


@pytest.fixture
def table(server, visit):
    """The host's socket, Ann's page with a seat, Ann, and the links."""
    host, player = server.player("Host"), server.player("Ann")
    links = host.host(turn_seconds=120)
    socket = host.sit(links["key"])
    return socket, visit(links["url"], player=player, prepare=with_clock).sit_down(), player, links


def test_being_muted_locked_seats_and_becoming_host_are_each_told_in_turn(table):
    host, ann, player, _ = table
    ann.stop_time()
    host.do("mute", player=player.id)
    host.do("lock")
    host.do("hand_over", player=player.id)
    expect(ann.page.locator(".noted").last).to_contain_text("handed over")
    for text in ("The host has muted you.", "The host locked the seats.", "You are the host now."):
        expect(ann.notice).to_contain_text(text)
        ann.page.clock.run_for(2500)


@pytest.mark.long
def test_two_time_outs_sit_me_out_and_the_dock_has_the_way_back(server, visit):
    links = server.player("Host").host(turn_seconds=1)
    for _ in range(2):
        server.stack("ST H9 D9 H8")
    ann = visit(links["url"]).sit_down("Ann")
    ann.record(ann.notice)
    ann.press("Deal me in", "Play again")
    expect(ann.notice).to_have_text("You are sitting out until you sit back in.")
    assert "You ran out of time, so your hand stands." in ann.recorded()
    expect(ann.prompt).to_have_text("You are sitting out")
    ann.press("Review")
    expect(ann.page.locator("#advice")).to_have_text("No review: this round had nothing to grade.")
    ann.press("Sit back in")
    ann.expect_moves("Play again")


def test_reactions_show_with_the_chat_open_or_closed(server, table):
    _, ann, _, links = table
    ann.record(ann.page.locator("#felt"))
    server.player("Di").join(links["key"]).do("react", emoji="🔥")
    ann.page.wait_for_function("() => recorded.some((text) => /Di.*🔥/u.test(text))")
    ann.press("Chat", "🍀")
    expect(ann.page.locator(".said").last).to_contain_text("Ann🍀")


def test_my_turn_and_a_refusal_reach_me_in_an_open_sheet(server, table):
    host, ann, player, _ = table
    server.stack("ST H9 C7 S6 HT C9")
    ann.press("Deal me in", "Menu", "Rules")
    host.ready()
    expect(ann.button("Your turn: back to the table")).to_have_count(0)
    host.move("stand")
    ann.press("Your turn: back to the table")
    expect(ann.sheet).to_have_count(0)

    ann.press("Menu")
    host.do("mute", player=player.id)
    expect(ann.sheet.locator("#notices")).to_have_text("The host has muted you.")
    ann.press("Close")
    expect(ann.page.locator("#strips > #notices")).to_have_count(1)

    host.do("hand_over", player=player.id)
    ann.press("Menu", "The table", "Rename the table")
    ann.field("Table name").fill("x" * 60)
    ann.press("Rename the table")
    expect(ann.sheet.locator(".problem")).to_contain_text("at most 48 characters")


def test_my_turn_leaves_my_typing_alone_and_no_letter_of_it_plays_my_hand(server, table):
    host, ann, player, _ = table
    server.stack("ST H9 C7 S6 H2 C9")
    ann.press("Deal me in", "Chat")
    host.ready()
    ann.field("Message").fill("you take all")
    host.move("stand")
    expect(ann.button("Hit")).to_be_enabled()
    expect(ann.button("Your turn: back to the table")).to_be_visible()
    ann.stop_time()
    ann.page.keyboard.type(" night")
    expect(ann.field("Message")).to_have_value("you take all night")

    host.do("mute", player=player.id)
    expect(ann.field("Message")).to_be_disabled()
    ann.page.keyboard.type(", shh")
    assert ann.commands() == ["sit", "ready"]


def test_the_countdown_to_the_deal_is_told_in_words_in_a_sheet_too(table):
    host, ann, *_ = table
    ann.press("Menu", "Rules")
    host.ready()
    ann.press("Dealing soon: back to the table")
    expect(ann.prompt).to_have_text("Dealing soon: join in")


def test_a_change_of_rules_is_named_and_a_tap_only_puts_the_notice_away(table):
    host, ann, _, links = table
    host.do("configure", rules={"decks": 2})
    expect(ann.notice).to_have_text("The host changed the rules (the cards). See Rules.")
    assert ann.layout_faults() == []
    ann.notice.locator("span").click()
    ann.press("Menu", "Rules")
    expect(ann.sheet.get_by_role("heading", name="(changed)")).to_have_text("The cards (changed)")
    assert (ann.page.url, ann.notice.inner_text()) == (links["url"], "")


def test_the_watch_link_leads_a_seated_player_back_to_their_seat(table, visit):
    _, ann, _, links = table
    again = visit(links["watch_url"], beside=ann)
    expect(again.detail).to_have_text("This link only watches.")
    again.expect_moves()
    again.press("Back to my seat")
    again.expect_moves("Deal me in")


@pytest.mark.parametrize("lost_by", ["the browser", "a proxy"])
def test_blocked_cookies_are_named_and_leave_no_player_behind(server, visit, lost_by):
    players = []

    def without_cookie(route):
        if route.request.method != "POST":
            return route.continue_()
        made = server.player(route.request.post_data_json["name"])
        players.append(made)
        return route.fulfill(json={"id": made.id, "name": made.name, "token": made.token})

    def prepare(page):
        page.route("**/api/me", without_cookie)
        if lost_by == "the browser":
            page.add_init_script(BLOCK_COOKIES)

    ann = visit(server.player("Host").host()["url"], prepare=prepare)
    ann.field("Your name").fill("Ann")
    ann.press("Sit down")
    expect(ann.notice).to_contain_text("blocks cookies")
    assert ann.layout_faults() == []
    left = [made.request("GET", "/api/me").status_code for made in players]
    assert left == ([] if lost_by == "the browser" else [401])


def test_a_flag_in_a_name_stays_whole(server, visit):
    ann = visit(server.player("Host").host()["url"]).sit_down("🇧🇷 Ana")
    expect(ann.my_seat.locator(".avatar")).to_have_text("🇧🇷")
