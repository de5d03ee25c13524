"""Getting in by a code, and what a link shows before it is opened."""

import html
import re

import httpx
import pytest

from tests.support.servers.shifted import ShiftedServer
from upcard.services.short_codes import ALPHABET, as_meant
from upcard.web.limits import WRONG_JOIN_CODES, WRONG_JOIN_CODES_IN_ALL

HOUR = 3600


def code_of(player, key):
    return player.post(f"/api/tables/{key}/code")["code"]


def led_to(server, path):
    return server.http.get(path, follow_redirects=True).raise_for_status().url.path


def test_a_code_is_read_as_people_type_it(server):
    ann = server.player("Ann")
    key = ann.host(private=True)["key"]
    answer = ann.post(f"/api/tables/{key}/code")
    code = answer["code"]
    assert (len(code), set(code) <= set(ALPHABET), answer["seconds"]) == (6, True, 12 * HOUR)
    assert code_of(server.stranger(), key) == code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (
        code,
        code.lower(),
        f"{code[:3]} {code[3:]}",
        f" {code[:3]}\u2013{code[3:]}/",
        wide,
    ):
        assert led_to(server, f"/j/{typed}") == f"/t/{key}"
        assert led_to(server, f"/tv/{typed}") == f"/tv/{key}"
    assert led_to(server, f"/j?code={code[:3]}-{code[3:]}") == f"/t/{key}"
    assert led_to(server, f"/j?code={code}&tv=on") == f"/tv/{key}"
    assert (as_meant("zsg-bu0"), as_meant(ALPHABET)) == ("2568VD", ALPHABET)


def test_only_the_play_key_of_an_open_table_gives_a_code(server):
    ann = server.player("Ann")
    links = ann.host()

    def refusal(key):
        response = ann.request("POST", f"/api/tables/{key}/code")
        return response.status_code, response.json()["code"]

    assert refusal(links["watch_key"]) == (403, "watch_only")
    assert refusal("x" * 22) == (404, "no_table")
    ann.join(links["key"]).send("close")
    assert refusal(links["key"]) == (410, "table_closed")


def test_a_wrong_old_or_replaced_code_says_so(tmp_path, each_store, request):
    redis = request.getfixturevalue("redis_server") if each_store == "redis" else None
    with ShiftedServer(tmp_path / "node", redis) as server:

        def refusal(code):
            page = ann.request("GET", f"/j/{code}")
            return page.status_code, re.search(r"wrong|too old|replaced", page.text)[0]

        ann = server.player("Ann")
        key = ann.host()["key"]
        first = code_of(ann, key)
        assert refusal(first[:5] + min(set(ALPHABET) - {first[5]})) == (404, "wrong")
        assert refusal("abc") == (404, "wrong")
        server.kill()
        server.start()
        server.set_clock(11.9 * HOUR)
        assert led_to(server, f"/j/{first}") == f"/t/{key}"
        server.set_clock(0.2 * HOUR)
        assert refusal(first) == (404, "too old")

        second = code_of(ann, key)
        host = ann.join(key)
        host.do("replace_links")
        assert refusal(second) == (410, "replaced")
        new_key = host.latest["you"]["links"]["key"]
        assert led_to(server, f"/j/{code_of(ann, key)}") == f"/t/{new_key}"


def test_wrong_codes_are_limited_by_address_and_across_the_server(start_server, each_store):
    server = start_server("--trusted-proxies", "127.0.0.1", store=each_store, rate_limits=True)
    ann = server.player("Ann")
    key = ann.host()["key"]
    code, most = code_of(ann, key), WRONG_JOIN_CODES.most

    def statuses(address, typed, times=1):
        headers = {"x-forwarded-for": f"10.0.0.{address}"}
        return {server.http.get(f"/j/{typed}", headers=headers).status_code for _ in range(times)}

    assert statuses(0, code, most + 5) == {307}
    assert statuses(0, "AAAAAA", most) == {404}
    assert statuses(0, code, 5) == {429}
    assert statuses(1, code) == {307}
    for guess in range(WRONG_JOIN_CODES_IN_ALL.most - most):
        assert statuses(1 + guess % 20, "AAAAAA") == {404}
    assert statuses(99, code) == {429}
    assert server.http.get(f"/t/{key}").status_code == 200


@pytest.mark.parametrize("folder", ["t", "tv"])
def test_a_links_preview_has_the_tables_name_and_a_picture_and_no_other_key(server, folder):
    name = '"><b>Friday & {{root}}'
    links = server.player("Ann").host(name=name)
    page = server.http.get(f"/{folder}/{links['watch_key']}").text
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert (html.unescape(tags["title"]), "<b>Friday" in page) == (name, False)
    assert links["key"] not in page
    assert httpx.get(tags["image"], trust_env=False).content.startswith(b"\x89PNG")


def test_what_was_typed_for_a_code_stays_text(server):
    page = server.http.get("/j", params={"code": '"><script>'})
    assert (page.status_code, '"><script>' in page.text) == (404, False)
    assert html.escape('"><script>') in page.text
