"""The README's tunnel, which connects from this machine and adds its visitor's address."""

import pytest

from upcard.web.http.trusted_proxies import Proxies

TUNNEL = "some-quick-words.trycloudflare.com"


def through_the_tunnel(visitor, claims=None):
    chain = f"{claims},{visitor}" if claims else visitor
    return {"Host": TUNNEL, "X-Forwarded-For": chain, "X-Forwarded-Proto": "https"}


def guess(http, headers):
    return http.get(f"/api/tables/{'x' * 22}/history", headers=headers).status_code


def test_a_guest_spends_only_their_own_limits_and_cannot_claim_another_address(start_server):
    http = start_server("--public-url", f"https://{TUNNEL}", rate_limits=True).http
    claims = ["127.0.0.1", "::1", "", *(f"203.0.113.{n}" for n in range(58))]
    answers = [guess(http, through_the_tunnel("198.51.100.7", claim)) for claim in claims]
    assert answers == [404] * 60 + [429]
    assert [guess(http, through_the_tunnel("203.0.113.1")), guess(http, {})] == [404, 404]


def test_metrics_are_for_whoever_comes_without_a_proxy(start_server):
    http = start_server("--public-url", f"https://{TUNNEL}/cards").http
    assert "upcard_sockets" in http.get("/metrics").text
    for headers in (
        through_the_tunnel("198.51.100.7", "127.0.0.1"),
        {"Host": TUNNEL},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=198.51.100.7"},
    ):
        for path in ("/metrics", "/cards/metrics", "/%6detrics", "/metrics%0a", "/metrics?x"):
            assert http.get(path, headers=headers).status_code == 404, (path, headers)
        assert http.get("/healthz", headers=headers).status_code == 200


def test_another_proxy_is_not_believed_unasked_and_the_log_says_so_once(start_server):
    server = start_server("--public-url", "https://cards.example.com", rate_limits=True)
    answers = [guess(server.http, {"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(61)]
    assert answers == [404] * 60 + [429]
    assert server.log.count("--trusted-proxies") == 1


@pytest.mark.parametrize("proxy", ["127.0.0.1", "localhost"])
def test_an_ipv4_proxy_is_known_to_a_server_that_listens_on_ipv6(start_server, proxy):
    server = start_server("--host", "::", "--trusted-proxies", proxy, rate_limits=True)
    answers = {guess(server.http, {"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(61)}
    assert answers == {404}


@pytest.mark.parametrize(
    ("trusted", "public_url", "peer", "is_trusted"),
    [
        (["10.0.0.0/8"], None, "::ffff:10.1.2.3", True),
        (["10.0.0.0/8"], None, "::ffff:11.1.2.3", False),
        (["::ffff:127.0.0.1"], None, "127.0.0.1", True),
        ([], f"https://{TUNNEL}", "::1", True),
        ([], f"https://{TUNNEL}", "192.168.1.7", False),
        (["10.0.0.1"], f"https://{TUNNEL}", "127.0.0.1", False),
        ([], "https://not-trycloudflare.com", "127.0.0.1", False),
    ],
)
def test_who_is_a_proxy(trusted, public_url, peer, is_trusted):
    assert (peer in Proxies(trusted, public_url)) is is_trusted
