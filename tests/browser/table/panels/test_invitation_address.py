import pytest
from playwright.sync_api import expect

from tests.support.servers.altered import altered
from tests.support.servers.server import Server

# It listens on loopback as ever, and speaks as if it listened everywhere.
LAPTOP = """
from tests.support.networks import pretend
pretend("vboxnet0=192.168.56.1/24, eth0=10.0.0.7/24", "10.0.0.1")
upcard.web.links.addresses.Addresses.listens_everywhere = True
"""
CONTAINER = LAPTOP + 'pretend("eth0=172.17.0.2/16", "172.17.0.1", container=True)'


def test_the_host_picks_another_address_and_the_browser_remembers_it(tmp_path, visit):
    with Server(tmp_path, program=altered(LAPTOP)) as server:
        host = server.player("Ann")
        key = host.host()["key"]
        ann = visit(f"{server.url}/t/{key}", player=host)
        ann.press("Invite")
        expect(ann.field("Link to play")).to_have_value(f"http://10.0.0.7:{server.port}/t/{key}")

        picked = f"http://192.168.56.1:{server.port}/t/{key}"
        with ann.page.expect_request("**/api/qr") as drawn:
            ann.sheet.get_by_role("combobox").select_option(label="192.168.56.1")
        assert drawn.value.post_data_json == {"text": picked}
        expect(ann.field("Link to play")).to_have_value(picked)

        ann.page.reload()
        ann.press("Invite")
        expect(ann.field("Link to play")).to_have_value(picked)
        expect(ann.sheet.locator("option:checked")).to_have_text("192.168.56.1")
        ann.page.close()


@pytest.mark.parametrize(
    ("change", "options"),
    [("", ["--host 0.0.0.0", "--public-url"]), (CONTAINER, ["--public-url"])],
    ids=["on loopback", "in a container"],
)
def test_links_for_this_computer_only_ask_for_what_is_missing(tmp_path, visit, change, options):
    with Server(tmp_path, program=altered(change)) as server:
        host = server.player("Ann")
        ann = visit(host.host()["url"], player=host)
        ann.press("Invite")
        expect(ann.sheet.locator(".warning code")).to_have_text(options)
        ann.page.goto(server.url)
        ann.page.locator("#profile").click()
        ann.press("Use another device")
        expect(ann.sheet.locator(".warning code")).to_have_text(options)
        ann.page.close()
