"""Each fault is made by a proxy on loopback. Limits in seconds are on the page's own fake clock."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PLAIN_HTTP_HOST
from tests.browser.support.visitor import with_clock
from tests.support.waiting import until


@pytest.fixture
def mid_hand(start_server, start_proxy, visit):
    """Ann, behind a proxy, holds a five and a six. The next cards are a two and a three."""

    def deal(clocks=None):
        server = start_server(clocks=clocks)
        proxy = start_proxy(server)
        key = server.player("Host").host(turn_seconds=120)["key"]
        server.stack("S5 HT S6 H8  S2 S3")
        ann = visit(f"{proxy.url}/t/{key}", outages=True, prepare=with_clock).sit_down("Ann")
        ann.press("Deal me in")
        expect(ann.prompt).to_have_text("Your turn: you have 11")
        expect(ann.button("Hit")).to_be_enabled()
        return ann, proxy, server, key

    return deal


@pytest.mark.long
def test_the_late_close_of_a_replaced_socket_does_not_take_the_seat(mid_hand):
    ann, proxy, server, key = mid_hand(clocks={"AWAY_SECONDS": 2})
    proxy.stall()
    expect(ann.link).to_have_text("Reconnecting…")
    proxy.restore()
    expect(ann.link).to_have_text("Connected")
    ann.press("Stand")
    expect(ann.prompt).to_have_text("The dealer wins.")

    proxy.hang_up(only_stalled=True)
    # Bob goes after the old socket has closed: by the time he loses his seat, she would have.
    bob = server.player("Bob").sit(key)
    expect(ann.seat(1)).to_contain_text("Bob")
    bob.close()
    expect(ann.seat(1)).not_to_contain_text("Bob", use_inner_text=True)
    assert [seat["player"]["name"] for seat in server.stranger().join(key).table["seats"]] == [
        "Ann"
    ]


@pytest.mark.long
def test_two_tabs_are_one_player_and_leave_each_other_alone(server, visit):
    links = server.player("Host").host()
    server.stack("S5 HT S6 H8  S2 S3")
    first = visit(links["url"])
    second = visit(links["url"], beside=first)
    expect(second.field("Your name")).to_be_visible()
    first.sit_down("Ann")
    second.sit_down("Annie")
    expect(second.page.locator(".plate:visible .name")).to_have_text(["Ann"])

    first.press("Deal me in")
    second.press("Hit")
    first.expect_cards(0, "S5 S6 S2")
    first.press("Hit")
    second.expect_cards(0, "S5 S6 S2 S3")
    second.page.close()
    first.press("Stand")
    expect(first.my_seat).to_contain_text("Lose")


@pytest.mark.long
def test_the_seat_of_someone_who_left_is_marked_and_then_freed(start_server, visit):
    server = start_server(clocks={"AWAY_SECONDS": 4})
    links = server.player("Host").host()
    ann = visit(links["url"]).sit_down("Ann")
    watcher = visit(links["url"])
    expect(watcher.seat(0)).to_contain_text("Ann")
    watcher.record(watcher.seat(0))
    ann.context.close()
    expect(watcher.seat(0).get_by_role("button", name="Sit here")).to_be_visible()
    assert any("Offline" in text for text in watcher.recorded())


def test_a_woken_phone_replaces_a_dead_socket_within_two_seconds(mid_hand):
    ann, proxy, *_ = mid_hand()
    ann.stop_time()
    expect(ann.link).to_have_text("Connected")
    proxy.stall()
    proxy.restore()

    with ann.page.expect_websocket():
        ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        ann.page.clock.run_for(1900)
    expect(ann.link).to_have_text("Connected")
    ann.press("Hit")
    ann.expect_cards(0, "S5 S6 S2")


@pytest.mark.long
def test_after_a_long_outage_play_resumes_within_two_seconds(mid_hand):
    ann, proxy, *_ = mid_hand()
    ann.stop_time()
    proxy.cut()
    expect(ann.link).to_have_text("Reconnecting…")
    for _ in range(30):
        ann.page.clock.fast_forward(20_000)
    expect(ann.button("Hit")).to_be_disabled()

    proxy.restore()
    ann.page.clock.run_for(1900)
    ann.press("Hit")
    ann.expect_cards(0, "S5 S6 S2")


def test_an_idle_page_keeps_its_socket_busy(server, visit):
    sent = []

    def listen(page):
        with_clock(page)
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))

    watcher = visit(server.player("Host").host()["url"], prepare=listen)
    expect(watcher.link).to_have_text("Connected")
    watcher.stop_time()
    sent.clear()
    watcher.page.clock.fast_forward(20_000)
    until(lambda: watcher.page.title() and '{"do":"ping"}' in sent, "a ping")


@pytest.mark.long
def test_play_goes_on_through_a_proxy_that_drops_idle_sockets(mid_hand):
    ann, proxy, *_ = mid_hand()
    opened = proxy.sockets_opened
    proxy.idle_seconds = 1
    until(lambda: proxy.sockets_opened >= opened + 2, "two idle sockets to be dropped")
    ann.press("Hit")
    ann.expect_cards(0, "S5 S6 S2")


@pytest.mark.parametrize("fault", ["lose_replies", "stall"])
def test_a_move_that_gets_no_answer_is_resent_and_counts_once(mid_hand, fault):
    ann, proxy, server, key = mid_hand()
    ann.stop_time()
    expect(ann.link).to_have_text("Connected")
    getattr(proxy, fault)()
    ann.press("Hit")
    proxy.restore()
    ann.page.clock.resume()

    ann.expect_cards(0, "S5 S6 S2")
    expect(ann.button("Hit")).to_be_enabled()
    assert server.stranger().join(key).table["seats"][0]["hands"][0]["cards"] == ["S5", "S6", "S2"]
    assert ann.page.locator("#notices").inner_text() == ""


def test_someone_who_joins_mid_hand_is_never_sent_the_hole_card(mid_hand, visit):
    ann, proxy, _, key = mid_hand()
    frames = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda t: frames.append(t)))

    bob = visit(f"{proxy.url}/t/{key}", prepare=listen).sit_down("Bob")
    bob.expect_cards("dealer", "HT ??")
    expect(bob.page.locator("#dealer .total")).to_have_text("10")
    ann.press("Hit")
    bob.expect_cards(0, "S5 S6 S2")
    assert '"HT"' in "".join(frames)
    assert any('"changes"' in frame and '"S2"' in frame for frame in frames)
    assert '"H8"' not in "".join(frames) + bob.page.content()


def test_the_site_works_under_a_sub_path_on_plain_http(server, start_proxy, visit):
    proxy = start_proxy(server, prefix="/games/cards")
    root = f"http://{PLAIN_HTTP_HOST}:{proxy.port}/games/cards/"
    server.stack("S5 HT S6 H8")
    ann = visit(root)
    assert ann.page.evaluate("isSecureContext") is False
    ann.press("Host a table")
    ann.field("Your name").fill("Ann")
    ann.press("Open the table")

    expect(ann.field("Link to play")).to_have_value(re.compile(f"^{root}t/"))
    link = ann.field("Link to play").input_value()
    ann.sheet.get_by_role("button", name="Copy").first.click()
    expect(ann.button("Copied")).to_be_visible()
    ann.press("Close", "Bet 5")

    bob = visit(link)
    bob.expect_cards(0, "S5 S6")
    bob.field("Your name").press("ControlOrMeta+v")
    expect(bob.field("Your name")).to_have_value(link)
    assert [path for path in proxy.paths if not path.startswith("/games/cards/")] == []


@pytest.mark.parametrize("error_seconds", [-86_400, 3_600])
@pytest.mark.long
def test_a_wrong_device_clock_does_not_bend_the_countdown(mid_hand, error_seconds):
    ann, *_ = mid_hand()
    ann.page.clock.set_system_time(time.time() + error_seconds)
    ann.page.reload()
    assert 1 < int(ann.my_seat.get_by_role("timer").inner_text()) <= 121


@pytest.mark.long
def test_a_page_from_before_an_upgrade_reloads_itself(mid_hand):
    ann, _, server, _ = mid_hand()
    ann.page.evaluate("document.documentElement.dataset.version = 'older'")
    server.stop()
    with ann.page.expect_event("load", timeout=120_000):
        server.start()
    ann.press("Hit")
    ann.expect_cards(0, "S5 S6 S2")
