"""What the trainer fetches, and who does not fetch the trainer."""

import re

from playwright.sync_api import expect

from tests.browser.support.visitor import with_clock


def test_a_drill_makes_no_request_and_goes_on_offline(learn):
    asked = []
    ann = learn(prepare=lambda page: page.on("request", lambda request: asked.append(request.url)))
    assert sum(url.endswith("/api/course") for url in asked) == 1
    asked.clear()
    ann.page.reload(wait_until="networkidle")
    assert [url.rpartition("/")[2] for url in asked if url.endswith(("/learn", "/course"))] == [
        "learn"
    ]

    asked.clear()
    ann.visitor.context.set_offline(True)
    ann.start()
    for _ in range(3):
        ann.answer()
    ann.answer(rightly=False)
    ann.press("Next")
    assert ann.felt.locator(".rank use").first.evaluate("(art) => art.getBBox().height") > 0
    assert asked == []


def test_a_first_visit_that_cannot_fetch_the_course_says_so_and_tries_again(server, visit):
    def cut_off(page):
        with_clock(page)
        page.route("**/api/course", lambda route: route.abort())

    ann = visit(f"{server.url}/learn", prepare=cut_off, outages=True)
    trouble = ann.page.get_by_role("status")
    expect(trouble).to_contain_text("Trying again")
    assert ann.controls() == ["Back to the lobby", "Language"]
    ann.page.unroute("**/api/course")
    ann.page.clock.run_for(3000)
    expect(ann.button("Today's ten minutes")).to_be_visible()
    expect(trouble).to_be_empty()


def test_a_guest_in_the_lobby_and_at_a_table_fetches_no_file_or_word_of_the_trainer(server, visit):
    responses = []
    bo = visit(
        server.url, prepare=lambda page: page.on("response", lambda got: responses.append(got))
    )
    bo.page.goto(server.player("Ann").host(preset="vegas")["url"])
    bo.sit_down("Bo").press("Menu")
    expect(bo.sheet).to_be_visible()

    addresses = {response.url for response in responses}
    assert any(address.endswith("/extras.js") for address in addresses)
    assert [url for url in addresses if re.search(r"\b(learn|course|progress)\b", url)] == []
    for address in addresses:
        if "/api/" not in address:
            assert not re.search("^learn-", server.http.get(address).text, re.MULTILINE), address
