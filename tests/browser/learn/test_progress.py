"""What is learnt is kept: in the browser at once, and with the player soon after."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.club import CLUB, Operator
from tests.support.progress import LEARNT, put, stored
from tests.support.waiting import until

BOTH_STORES = pytest.mark.parametrize(
    "store", ["sqlite", pytest.param("redis", marks=pytest.mark.long)]
)
BETWEEN_WRITES_MS = 20_000
# LEARNT has two.
QUESTIONS_BEFORE = 2


def practise(learner, hands):
    learner.start()
    for _ in range(hands):
        learner.read_any_lesson()
        learner.answer()
    learner.page.locator("#leave").click()
    learner.wait()


def questions_in(record):
    days = record["days"].values() if record else ()
    return sum(questions for day in days for _, questions in day["devices"].values())


def questions_on(learner):
    kept = json.loads(learner.page.evaluate("localStorage['upcard.progress'] ?? '{}'"))
    return questions_in(kept.get("record"))


def expect_kept(learner, where):
    expect(learner.page.locator("#keeping")).to_contain_text(where)


def let_it_sync(learner):
    learner.wait(BETWEEN_WRITES_MS)
    expect_kept(learner, "saved with your name")


def learner_with_progress(server, name):
    player = server.player(name)
    put(player, LEARNT).raise_for_status()
    return player


@BOTH_STORES
def test_two_devices_learn_offline_and_lose_nothing(start_server, learn, store):
    server = start_server(store=store)
    ann = server.player("Ann")
    phone, tablet = devices = [learn(server=server, player=ann, outages=True) for _ in range(2)]
    for one, hands in (phone, 2), (tablet, 1):
        expect_kept(one, "saved with your name")
        one.visitor.context.set_offline(True)
        practise(one, hands)
        expect_kept(one, "when you are back online")

    for one in devices:
        one.visitor.context.set_offline(False)
        expect_kept(one, "saved with your name")
    assert questions_in(stored(ann)) == questions_on(tablet) == 3

    # The phone has not heard of the tablet's write, so its next one is refused at first.
    practise(phone, 1)
    let_it_sync(phone)
    assert questions_in(stored(ann)) == questions_on(phone) == 4
    assert sum(map(len, stored(ann)["answers"].values())) == 4


@pytest.mark.long
@BOTH_STORES
def test_it_joins_a_name_and_goes_with_forget_me(start_server, learn, visit, store):
    server = start_server(store=store)
    learner = learn(server=server)
    practise(learner, 1)
    expect_kept(learner, "in this browser only")
    learner.press("Choose a name")
    learner.visitor.field("Your name").fill("Ann")
    learner.visitor.press("Continue")
    expect_kept(learner, "saved with your name")
    url = f"{server.url}/api/me/progress"
    assert questions_in(learner.page.request.get(url).json()["record"]) == 1

    lobby = visit(server.url, beside=learner.visitor)
    lobby.press("Ann", "Forget me", "Forget me")
    expect_kept(learner, "in this browser only")
    expect(learner.page.locator("#today small")).to_be_empty()
    learner.wait(BETWEEN_WRITES_MS)
    assert [
        key for key in lobby.page.evaluate("Object.keys(localStorage)") if "progress" in key
    ] == []


@pytest.mark.long
@BOTH_STORES
def test_a_recovery_code_brings_its_own_progress_and_takes_nobody_elses(
    start_server, learn, visit, store
):
    server = start_server(store=store)
    ann, bo = learner_with_progress(server, "Ann"), server.player("Bo")
    learner = learn(server=server, player=bo, outages=True)
    lobby = visit(server.url, beside=learner.visitor)

    def become(player, former):
        lobby.press(former.name)
        lobby.sheet.get_by_role("button", name="I have a recovery code").click()
        lobby.sheet.get_by_role("textbox").fill(player.post("/api/me/recovery")["code"])
        lobby.press("Get my name back")
        expect(lobby.sheet).to_contain_text("Welcome back")
        learner.wait()
        lobby.press("Continue")
        learner.wait()

    with learner.page.route("**/api/me/progress", lambda route: route.abort()):
        practise(learner, 1)
        lobby.page.evaluate("localStorage['upcard.mistakes'] = '[]'")
        become(ann, former=bo)
        until(lambda: questions_on(learner) == 0)
        assert lobby.page.evaluate("localStorage['upcard.mistakes']") is None
    let_it_sync(learner)
    assert (questions_on(learner), stored(ann), stored(bo)) == (QUESTIONS_BEFORE, LEARNT, None)

    become(bo, former=ann)
    until(lambda: questions_in(stored(bo)) == 1)
    assert stored(ann) == LEARNT


@pytest.mark.long
def test_progress_with_no_name_joins_that_of_a_device_link(server, learn):
    ann, learner = learner_with_progress(server, "Ann"), learn(server=server)
    practise(learner, 1)
    learner.page.goto(f"{server.url}/#claim={ann.post('/api/me/transfer')['code']}")
    learner.visitor.press("Play here too")
    expect(learner.visitor.button("Ann")).to_be_visible()
    learner.page.goto(f"{server.url}/learn")
    until(lambda: questions_in(stored(ann)) == QUESTIONS_BEFORE + 1)


@pytest.mark.long
@BOTH_STORES
def test_two_tabs_add_up_and_leaving_sends_the_rest(start_server, learn, store):
    server = start_server(store=store)
    ann = server.player("Ann")
    first = learn(server=server, player=ann, outages=True)
    second = learn(server=server, beside=first.visitor, outages=True)
    for tab in first, second, first:
        practise(tab, 1)
    let_it_sync(first)
    assert questions_in(stored(ann)) == 3

    second.page.close()
    first.page.reload()
    practise(first, 1)
    until(lambda: questions_in(stored(ann)) == 4)
    practise(first, 1)
    assert questions_in(stored(ann)) == 4
    first.page.goto("about:blank")
    until(lambda: questions_in(stored(ann)) == 5)


@pytest.mark.long
@pytest.mark.parametrize("damage", ['{"player":', '{"player":null,"record":{"answers":{"a":7}}}'])
def test_damaged_storage_gives_way_to_the_server(server, learn, damage):
    ann = learner_with_progress(server, "Ann")
    learner = learn(
        lambda page: page.add_init_script(f"localStorage['upcard.progress'] = '{damage}'"),
        player=ann,
    )
    expect_kept(learner, "saved with your name")
    assert (stored(ann), questions_on(learner)) == (LEARNT, QUESTIONS_BEFORE)


@pytest.mark.long
def test_a_newer_servers_record_is_left_alone(server, learn):
    ann = learner_with_progress(server, "Ann")
    learner = learn(server=server, player=ann)
    expect_kept(learner, "saved with your name")
    newer = ann.get("/api/me/progress") | {"record": {"version": 2}}
    methods = []
    learner.page.on("request", lambda request: methods.append(request.method))
    learner.page.route("**/api/me/progress", lambda route: route.fulfill(json=newer))
    learner.set_hidden(False)
    expect_kept(learner, "This page is out of date")
    practise(learner, 1)
    learner.wait(BETWEEN_WRITES_MS)
    until(lambda: learner.page.evaluate("true") and methods.count("GET") > 1)
    assert ("PUT" in methods, questions_on(learner)) == (False, QUESTIONS_BEFORE + 1)


@pytest.mark.long
def test_a_clubs_guest_and_a_banned_player_are_told_and_go_on_learning(start_server, learn):
    server = start_server(*CLUB)
    guest = server.player("Guest")
    learner = learn(server=server, player=guest, outages=True)
    practise(learner, 1)
    expect_kept(learner, "for its members only")
    Operator(server).post(f"players/{guest.id}/ban")
    learner.set_hidden(False)
    practise(learner, 1)
    expect_kept(learner, "You are banned")
    assert questions_on(learner) == 2
