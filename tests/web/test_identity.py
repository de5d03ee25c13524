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
