import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import with_clock


def test_a_private_table_takes_two_clicks_and_a_name(own_server, visit):
    ann = visit(own_server.url)
    ann.press("Host a table")
    ann.field("Your name").fill("Ann")
    expect(ann.button("Open the table")).to_be_in_viewport(ratio=1)
    ann.press("Open the table")

    expect(ann.my_seat).to_contain_text("Ann")
    expect(ann.sheet).to_contain_text("Only this computer can open these links")
    assert own_server.stranger().get("/api/tables")["tables"] == []

    visit(ann.field("Link to play").input_value()).sit_down("Bob")
    expect(ann.seat(1)).to_contain_text("Bob")


def test_play_now_seats_a_stranger_at_a_table_that_the_lobby_then_lists(own_server, visit):
    onlooker = visit(own_server.url)
    expect(onlooker.page.locator("#tables")).to_contain_text("No public table")
    own_server.stack("SA H9 SK H8")
    ann = visit(own_server.url)
    ann.press("Play now")
    ann.field("Your name").fill("Ann")
    ann.press("Continue", "Bet 5")
    expect(ann.prompt).to_have_text("You win 7.5.")

    expect(onlooker.page.locator("#tables a")).to_contain_text("1 of 7 seats")
    expect(onlooker.page.locator("#leaderboard td")).to_have_text(["Ann", "1", "0", "0"])
    onlooker.page.locator("#tables a").click()
    onlooker.expect_cards(0, "SA SK")
    onlooker.press("Rules")
    expect(onlooker.sheet).to_contain_text("17")


def test_the_invitation_carries_the_public_address(start_server, visit):
    server = start_server("--public-url", "https://cards.example/night")
    links = server.player("Host").host(private=True)
    watcher = visit(f"{server.url}/t/{links['watch_key']}")
    expect(watcher.prompt).to_have_text("You are watching")
    watcher.press("Invite")

    expected = f"https://cards.example/night/t/{links['watch_key']}"
    expect(watcher.field("Link to watch")).to_have_value(expected)
    expect(watcher.field("Link to play")).to_have_count(0)
    expect(watcher.sheet).not_to_contain_text("Only this computer")


def test_a_refused_name_is_explained_and_can_be_corrected(own_server, visit):
    ann = visit(own_server.url, outages=True)
    ann.press("Play now")
    ann.field("Your name").fill("A" * 40)
    ann.press("Continue")
    expect(ann.sheet.locator(".problem")).to_contain_text("at most 32 characters")
    ann.field("Your name").fill("Ann")
    ann.press("Continue")
    expect(ann.my_seat).to_contain_text("Ann")


def test_a_wrong_link_leads_back_to_the_lobby(server, visit):
    lost = visit(f"{server.url}/t/no/such/table", outages=True)
    expect(lost.page.get_by_role("heading")).to_have_text("No table here")
    lost.page.get_by_role("link", name="Go to the lobby").click()
    expect(lost.button("Play now")).to_be_visible()


def test_a_replaced_link_takes_the_seated_on_and_tells_anyone_else(server, visit):
    host, bo = server.player("Host"), server.player("Bo")
    links = host.host(private=True)
    bo.sit(links["key"]).close()
    host.join(links["key"]).do("replace_links")

    expect(visit(links["url"], player=bo).my_seat).to_contain_text("Bo")
    stranger = visit(links["url"], outages=True)
    expect(stranger.page.get_by_role("heading")).to_have_text("This link was replaced")


@pytest.mark.parametrize(
    "taps", [["Play now"], ["Beat 7 bots"], ["Host a table", "Open the table"]]
)
def test_a_double_tap_asks_for_one_table(server, visit, taps):
    ann, asked = visit(server.url, player=server.player("Ann")), []
    ann.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    ann.press(*taps[:-1])
    ann.button(taps[-1]).evaluate("(button) => { button.click(); button.click(); }")
    ann.page.wait_for_url("**/t/*")
    assert len([url for url in asked if url.endswith(("/tables", "/play-now"))]) == 1


def test_practise_is_a_link_to_the_trainer(server, visit):
    link = visit(server.url).page.get_by_role("link", name="Practise")
    assert link.evaluate("(link) => link.href") == f"{server.url}/learn"


def test_the_lobby_says_what_failed_and_catches_up_by_itself(server, visit):
    ann = server.player("Ann")

    def without_the_api(page):
        with_clock(page)
        page.route("**/api/**", lambda route: route.abort())

    lobby = visit(server.url, player=ann, outages=True, prepare=without_the_api)
    expect(lobby.page.locator("#trouble")).to_contain_text("cannot be reached")
    lobby.press("Play now")
    expect(lobby.page.locator("#notices")).to_contain_text("cannot be reached")

    host = ann.join(ann.host(private=True)["key"])
    host.do("lock")
    host.do("pause")
    lobby.page.unroute("**/api/**")
    lobby.page.clock.run_for(3000)
    expect(lobby.page.locator("#my-tables a")).to_contain_text("Seats locked · Paused")
    expect(lobby.page.locator("#trouble")).to_be_hidden()
    expect(lobby.page.locator("#leaders")).not_to_be_empty()
