from playwright.sync_api import expect


def test_a_private_table_takes_two_clicks_and_a_name(own_server, visit):
    ann = visit(own_server.url)
    ann.press("Host a table")
    ann.field("Your name").fill("Ann")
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
    ann.press("Continue", "Deal me in")
    expect(ann.prompt).to_have_text("Blackjack!")

    expect(onlooker.page.locator("#tables a")).to_contain_text("1 of 7 seats")
    onlooker.page.reload()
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
    expect(ann.sheet.get_by_role("alert")).to_contain_text("at most 32 characters")
    ann.field("Your name").fill("Ann")
    ann.press("Continue")
    expect(ann.my_seat).to_contain_text("Ann")


def test_a_wrong_link_leads_back_to_the_lobby(server, visit):
    lost = visit(f"{server.url}/t/no/such/table", outages=True)
    expect(lost.page.get_by_role("heading")).to_have_text("No table here")
    lost.page.get_by_role("link", name="Go to the lobby").click()
    expect(lost.button("Play now")).to_be_visible()
