"""A real nginx, set up as people do it, on a port that is not 443."""

from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import TELEVISION
from tests.deploy.nginx import HOST, NO_UPGRADE, OWN_BEARER, Nginx
from tests.support.club import ADMIN, ADMIN_TOKEN

THROUGH_NGINX = {"ignore_https_errors": True, "outages": True}


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (NO_UPGRADE, "must pass on the Upgrade and Connection headers"),
        ({HOST: "proxy_set_header Host $host;"}, "must pass on Host with its port"),
    ],
    ids=["no Upgrade", "no port"],
)
def test_the_pages_and_the_log_say_what_keeps_sockets_out(
    own_server, tmp_path, visit, edits, cause
):
    key = own_server.player("Ann").host()["key"]
    with Nginx(tmp_path, [own_server], edits) as proxy:
        guest = visit(f"{proxy.url}/t/{key}", **THROUGH_NGINX)
        tv = visit(f"{proxy.url}/tv/{key}", screen=TELEVISION, **THROUGH_NGINX)
        expect(guest.detail).to_contain_text(cause)
        expect(guest.detail).to_be_in_viewport(ratio=1)
        expect(guest.link).to_have_text("Cannot connect")
        expect(tv.page.get_by_text(cause)).to_be_in_viewport(ratio=1)
    assert (own_server.log.count("must pass on"), own_server.log.count(cause)) == (1, 1)
    assert key not in own_server.log

    with Nginx(tmp_path, [own_server], port=proxy.port):
        expect(guest.link).to_have_text("Connected")
        expect(guest.detail).not_to_contain_text(cause)


@pytest.fixture
def basic_auth():
    # Under root, nginx's workers are another user, who cannot enter `tmp_path`.
    with NamedTemporaryFile("w") as users:
        print("club:{PLAIN}door", file=users, flush=True)
        Path(users.name).chmod(0o644)
        yield {HOST: f"{HOST} auth_basic club; auth_basic_user_file {users.name};"}


@pytest.mark.parametrize("scheme", ["Basic", "Bearer"])
def test_guests_and_the_operator_get_past_a_proxy_that_uses_authorization(
    start_server, tmp_path, visit, basic_auth, scheme
):
    server = start_server(*ADMIN)
    key = server.player("Ann").host()["key"]
    options = {"http_credentials": {"username": "club", "password": "door"}, **THROUGH_NGINX}
    with Nginx(tmp_path, [server], basic_auth if scheme == "Basic" else OWN_BEARER) as proxy:
        bo = visit(f"{proxy.url}/t/{key}", **options).sit_down("Bo")
        operator = visit(f"{proxy.url}/admin", beside=bo, **options)
        operator.field("Admin token").fill("not the token at all")
        operator.press("Sign in")
        expect(operator.page.get_by_text("That is not the admin token.")).to_be_visible()
        operator.field("Admin token").fill(ADMIN_TOKEN)
        operator.press("Sign in")
        expect(operator.page.locator("#summary")).to_contain_text("1 live table")
