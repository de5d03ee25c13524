import pytest
from playwright.sync_api import expect

from tests.browser.learn.learner import Learner


@pytest.fixture
def learn(server, visit):
    """Opens the trainer's home screen, on a clock that moves only when the test says."""

    def learn(prepare=lambda page: None, server=server, **options):
        def with_a_clock(page):
            page.clock.install(time="2027-03-01T12:00")
            prepare(page)

        visitor = visit(f"{server.url}/learn", prepare=with_a_clock, **options)
        expect(visitor.page.locator("#today")).to_be_visible()
        visitor.stop_time()
        return Learner(visitor, server)

    return learn
