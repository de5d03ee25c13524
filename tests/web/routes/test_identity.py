def test_a_browser_is_remembered_by_a_cookie_that_scripts_cannot_read(server):
    assert server.http.get("/api/me").json()["code"] == "no_player"
    assert server.http.get("/api/session").json() == {"me": None}
    response = server.http.post("/api/me", json={"name": " Ann "})
    cookie = response.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie.split("; ")
    me = {"id": response.json()["id"], "name": "Ann", "scores": {}}
    assert server.http.get("/api/me").json() == me


def test_a_known_token_comes_before_the_cookie_and_a_proxys_own_is_passed_over(server):
    ann, bo = server.player("Ann"), server.player("Bo")

    def name(**headers):
        headers = {"Cookie": f"upcard={ann.token}", "Authorization": "Bearer proxy"} | headers
        return server.http.get("/api/me", headers=headers).json()["name"]

    assert name() == "Ann"
    assert name(Authorization=f"Bearer {bo.token}") == name(**{"Upcard-Token": bo.token}) == "Bo"


def test_only_a_hash_of_the_token_is_stored(server):
    ann = server.player("Ann")
    stored = b"".join(path.read_bytes() for path in server.data_dir.iterdir())
    assert ann.id.encode() in stored
    assert ann.token.encode() not in stored


def test_the_cookie_is_secure_through_an_https_tunnel_and_not_on_localhost(start_server):
    server = start_server("--public-url", "https://cards.test")
    for origin, secure in (("https://cards.test", True), (server.url, False)):
        server.http.cookies.clear()
        response = server.http.post("/api/me", json={"name": "Ann"}, headers={"Origin": origin})
        assert ("Secure" in response.headers["set-cookie"].split("; ")) is secure


def test_opening_a_page_renews_the_cookie_and_leaves_it_as_strict(server):
    ann = server.player("Ann")
    for path in ("/", f"/t/{ann.host(private=True)['key']}"):
        for scheme in ("http", "https"):
            sent = {"Cookie": f"upcard={ann.token}", "X-Forwarded-Proto": scheme}
            page = server.http.get(path, headers=sent)
            cookie = page.headers["set-cookie"].split("; ")
            assert {f"upcard={ann.token}", f"Max-Age={400 * 24 * 3600}", "HttpOnly"} <= {*cookie}
            assert ("Secure" in cookie) == (scheme == "https")
            assert "private" in page.headers["cache-control"]
        assert "set-cookie" not in server.http.get(path, headers={"Cookie": "upcard=x"}).headers


def test_two_servers_on_one_host_leave_each_others_cookies_alone(server, own_server):
    browser, urls = server.http, (server.url, own_server.url)

    def names():
        sessions = (browser.get(f"{url}/api/session").json()["me"] for url in urls)
        return [me and me["name"] for me in sessions]

    for url, name in zip(urls, ("Ann", "Bo"), strict=True):
        browser.post(f"{url}/api/me", json={"name": name})
    assert names() == ["Ann", "Bo"]
    code = own_server.player("Cy").post("/api/me/transfer")["code"]
    browser.post(f"{own_server.url}/api/me/claim", json={"code": code})
    assert (names(), len(browser.cookies)) == (["Ann", "Cy"], 2)
    browser.delete(f"{own_server.url}/api/me")
    assert (names(), list(browser.cookies)) == (["Ann", None], ["upcard"])


def test_the_cookies_of_players_forgotten_on_another_device_do_not_pile_up(server):
    browser = server.http
    for number in range(45):
        token = browser.post("/api/me", json={"name": f"Ann {number}"}).json()["token"]
        assert browser.get("/api/me").json()["name"] == f"Ann {number}"
        assert browser.delete("/api/me", headers={"Authorization": f"Bearer {token}"}).is_success
    assert len(browser.cookies) == 20


def test_an_old_cookie_with_an_odd_name_does_no_harm(server):
    cookies = "; ".join(["upcard.a b(=x", *(f"upcard.p{number}=x" for number in range(25))])
    assert server.http.post("/api/me", json={"name": "Ann"}, headers={"Cookie": cookies}).is_success
