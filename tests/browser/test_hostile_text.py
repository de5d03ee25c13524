"""Whatever people type stays text, and stays in its place."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def test_markup_in_names_is_shown_as_typed(server, visit):
    mallory = server.player(MARKUP)
    links = mallory.host(name=MARKUP)
    server.stack("ST H9 SK H8")
    seat = mallory.sit(links["key"])
    seat.ready()

    guest = visit(links["url"])
    expect(guest.page.locator("h1")).to_have_text(MARKUP)
    expect(guest.seat(0).locator(".name")).to_have_text(MARKUP)
    expect(guest.prompt).to_contain_text(MARKUP)
    expect(guest.page.locator("img[src=x]")).to_have_count(0)

    seat.move("stand")
    guest.page.goto(server.url)
    expect(guest.page.locator("main .name")).to_have_text([MARKUP, MARKUP])
    expect(guest.page.locator("img[src=x]")).to_have_count(0)
