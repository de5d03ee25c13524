from playwright.sync_api import expect


def test_a_player_is_renamed_moved_to_another_device_and_forgotten(server, visit):
    links = server.player("Host").host(name="Friday", private=True)
    laptop = visit(links["url"]).sit_down("Ann")
    laptop.press("Menu", "Change my name")
    laptop.field("Your name").fill("Annie")
    laptop.press("Save")
    expect(laptop.my_seat).to_contain_text("Annie")

    lobby = visit(server.url, beside=laptop)
    lobby.press("Annie", "Use another device")
    expect(lobby.sheet.get_by_role("img", name="QR code")).to_be_visible()
    phone = visit(lobby.field("Your link").input_value())
    phone.press("Play here too")
    phone.page.locator("#my-tables").get_by_role("link", name="Friday").click()
    expect(phone.my_seat).to_contain_text("Annie")

    lobby.press("Close", "Annie", "Forget me", "Forget me")
    expect(lobby.page.locator("#profile")).to_be_hidden()
    expect(lobby.page.locator("#my-tables")).to_be_hidden()
    expect(phone.link).to_have_text("Disconnected")
