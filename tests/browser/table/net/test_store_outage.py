"""What each page says while another program holds SQLite's write lock."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import with_clock
from tests.faults.test_sqlite_away import other_program
from tests.support.waiting import until

WAITING = "The server cannot save. Waiting…"


@contextmanager
def locked(server):
    with other_program(server.data_dir) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def await_readiness(server, status):
    until(lambda: server.http.get("/readyz").status_code == status)


def on_turn(server, visit, **options):
    url = server.player("Host").host(turn_seconds=120)["url"]
    server.stack("S5 HT S6 H8")
    ann = visit(url, outages=True, **options).sit_down("Ann")
    ann.press("Deal me in")
    expect(ann.button("Stand")).to_be_enabled()
    return ann


def test_a_newcomer_is_told_for_as_long_as_it_lasts_and_gets_in_at_once(own_server, visit):
    url = own_server.player("Host").host()["url"]
    with locked(own_server):
        await_readiness(own_server, 503)
        cy = visit(url, outages=True, prepare=with_clock)
        expect(cy.detail).to_have_text(WAITING)
        cy.stop_time()
        for _ in range(10):
            with cy.page.expect_response("**/readyz"):
                cy.page.clock.fast_forward(3000)
        expect(cy.detail).to_have_text(WAITING)
        expect(cy.link).to_have_text("Cannot save")
    await_readiness(own_server, 200)
    cy.page.clock.run_for(1000)
    expect(cy.link).to_have_text("Connected")
    expect(cy.detail).not_to_contain_text("cannot save")


@pytest.mark.long
def test_a_move_that_meets_the_lock_is_promised_and_then_made(own_server, visit):
    ann = on_turn(own_server, visit)
    ann.record(ann.notice)
    stand = ann.middle_of("Stand")
    with locked(own_server):
        ann.page.mouse.click(*stand)
        expect(ann.detail).to_have_text("The server cannot save. Your move will be sent.")
        assert ann.layout_faults() == []
    expect(ann.prompt).to_have_text("The dealer wins.")
    expect(ann.link).to_have_text("Connected")
    assert not any("Try again" in text for text in ann.recorded())


@pytest.mark.long
def test_no_clock_runs_and_the_header_is_whole(own_server, visit):
    ann = on_turn(own_server, visit)
    clocks = ann.page.get_by_role("timer")
    expect(clocks).to_have_count(2)
    with locked(own_server):
        expect(ann.detail).to_have_text(WAITING)
        expect(clocks).to_have_count(0)
        assert ann.link.evaluate("(link) => link.offsetWidth <= link.parentElement.offsetWidth")
    expect(clocks).to_have_count(2)


@pytest.mark.long
def test_a_server_that_stops_during_an_outage_is_no_longer_said_to_be_there(own_server, visit):
    ann = on_turn(own_server, visit)
    with locked(own_server):
        expect(ann.detail).to_have_text(WAITING)
        own_server.kill()
        expect(ann.link).to_have_text("Reconnecting…")
    own_server.start()
    expect(ann.link).to_have_text("Connected")


@pytest.mark.long
def test_the_lobbys_notice_goes_even_behind_a_sheet(own_server, visit):
    di = visit(own_server.url, outages=True)
    expect(di.page.locator("#leaders")).not_to_be_empty()
    with locked(own_server):
        expect(di.page.locator("#trouble")).to_be_visible()
        di.press("Play now")
        expect(di.field("Your name")).to_be_visible()
    expect(di.page.locator("#trouble")).to_be_hidden()
    expect(di.field("Your name")).to_be_visible()
