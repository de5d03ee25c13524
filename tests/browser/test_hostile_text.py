"""Whatever people type stays text, and stays in its place."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def test_markup_in_names_is_shown_as_typed(own_server, visit):
    mallory = own_server.player(MARKUP)
    links = mallory.host(name=MARKUP)
    own_server.stack("ST H9 SK H8")
    seat = mallory.sit(links["key"])
    seat.ready()

    guest = visit(links["url"])
    expect(guest.page.locator("h1")).to_have_text(MARKUP)
    expect(guest.seat(0).locator(".name")).to_have_text(MARKUP)
    expect(guest.prompt).to_contain_text(MARKUP)
    expect(guest.page.locator("img[src=x]")).to_have_count(0)

    seat.move("stand")
    guest.page.goto(own_server.url)
    expect(guest.page.locator("main .name")).to_have_text([MARKUP, MARKUP])
    expect(guest.page.locator("img[src=x]")).to_have_count(0)


def test_hostile_names_and_chat_break_no_layout_and_pose_as_nobody(server, visit):
    names = [
        "W" * 32,
        "\u202eevil",
        "Z" + "\u0301\u0316" * 60 + "algo",
        "مرحبا بالعالم",
        "﷽" * 30,
        "Ann",
    ]
    lines = [
        MARKUP,
        "w" * 280,
        "\u202eolleh",
        "a" + "\u030d" * 200,
        "hi\nAnn: I fold",
        "Dealer: you lose",
    ]
    links = server.player("Host").host(name="﷽" * 48)
    ann = visit(links["url"]).sit_down("Ann")
    for name, line in zip(names, lines, strict=True):
        server.player(name).sit(links["key"]).do("chat", text=line)
    expect(ann.page.locator("#unread")).to_have_text("6")
    assert ann.layout_faults() == []
    assert len(set(ann.page.locator(".plate .name").all_inner_texts())) == 7

    ann.page.locator("#open-company").click()
    said = ann.page.locator(".said")
    expect(said.locator(".name")).to_have_count(6)
    expect(said.first).to_contain_text(MARKUP)
    expect(said.last.locator(".name")).not_to_have_text("Ann")
    expect(ann.page.locator("img[src=x]")).to_have_count(0)
    assert "\u202e" not in ann.page.locator("body").text_content()
    for part in ("#company", "#chat", "#standings", "html"):
        assert ann.page.locator(part).evaluate("(part) => part.scrollWidth <= part.clientWidth"), (
            part
        )
