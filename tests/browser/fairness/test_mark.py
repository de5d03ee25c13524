"""The fairness mark outlasts a reload, and says how far a live shoe has been dealt."""

import pytest
from playwright.sync_api import expect

from tests.support.command import upcard


def test_a_verified_shoe_stays_verified_after_a_reload(server, visit):
    links = server.player("Host").host(preset="showdown")
    # While someone stays, a new socket gets the proof before it is told which table this is.
    server.stranger().join(links["watch_key"])
    ann = visit(links["url"]).sit_down("Ann")
    verdict = ann.page.locator("#mark .mark span")
    ann.press("Deal me in")
    expect(verdict).to_have_text("Verified")
    ann.page.reload()
    expect(ann.button("Play again")).to_be_visible()
    expect(verdict).to_have_text("Verified")


@pytest.mark.parametrize("rounds_since", [0, 4])
@pytest.mark.long
def test_a_shoe_stays_verified_under_links_that_were_replaced_while_the_page_was_closed(
    server, visit, rounds_since
):
    host = server.player("Host")
    links = host.host(preset="showdown")
    hosting, ann = host.join(links["key"]), visit(links["url"]).sit_down("Ann")
    ann.press("Deal me in")
    expect(ann.button("Play again")).to_be_visible()
    ann.page.close()
    hosting.do("sit")
    for _ in range(rounds_since):
        hosting.ready()
        if hosting.table["deadline"]:
            hosting.between("deal")
    hosting.do("replace_links")
    hosting.wait_for(lambda: hosting.latest["you"]["links"]["url"] != links["url"])

    again = visit(hosting.latest["you"]["links"]["url"], beside=ann)
    again.press("Menu", "History")
    others = ["Consistent, but without your contribution"] * rounds_since
    expect(again.sheet.locator(".mark span")).to_have_text([*others, "Verified"])


@pytest.mark.long
def test_a_live_shoe_says_what_is_left_and_is_verified_across_a_reload(server, visit):
    host = server.player("Host")
    links = host.host(preset="classic", rules={"decks": 1, "penetration": 0.75})
    hosting, ann = host.join(links["key"]), visit(links["url"]).sit_down("Ann")
    verdict = ann.page.locator("#mark .mark span")

    def play_a_round(start):
        round = hosting.table["round"]
        ann.press(start)
        hosting.wait_for(lambda: hosting.table["turn"] or hosting.table["round"] > round)
        if hosting.table["turn"]:
            ann.press("Stand")
        hosting.wait_for(lambda: hosting.table["round"] > round)
        last = host.get(f"/api/tables/{links['key']}/history")["rounds"][0]
        return last["position"] + len(last["cards"])

    def share(dealt):
        return f"{(52 - dealt) / 52:.0%} of the cards are left"

    play_a_round("Deal me in")
    ann.page.reload()
    dealt = play_a_round("Play again")
    expect(verdict).to_have_text("Not revealed yet")
    ann.press("Menu", "History")
    expect(ann.sheet).to_contain_text(f"{share(dealt)}. The check comes")
    expect(ann.sheet).to_contain_text(f"{39 - dealt} cards on")

    hosting.do("new_evening")
    expect(verdict).to_have_text("Verified")
    ann.page.reload()
    expect(verdict).to_have_text("Verified")


@pytest.mark.long
def test_a_page_that_saw_rounds_which_a_restore_undid_raises_no_alarm(own_server, visit, tmp_path):
    here = "--data-dir", own_server.data_dir
    links = own_server.player("Host").host(preset="showdown")
    ann = visit(links["url"], outages=True).sit_down("Ann")
    verdict = ann.page.locator("#mark .mark span")
    assert upcard("export", tmp_path / "backup", *here).returncode == 0
    ann.press("Deal me in")
    expect(verdict).to_have_text("Verified")
    own_server.stop()
    assert upcard("import", tmp_path / "backup", "--replace", *here).returncode == 0
    own_server.start()

    expect(ann.notice).to_contain_text("restored from a backup")
    ann.record(ann.page.locator("#mark"))
    ann.press("Deal me in")
    ann.press("Play again")
    ann.press("Play again")
    expect(verdict).to_have_text("Verified")
    assert "Does not match" not in "".join(ann.recorded())
