"""The test server is proved by driving it with Mastodon.py, a real client."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from mastodon import (
    Mastodon,
    MastodonNotFoundError,
    MastodonRatelimitError,
    MastodonUnauthorizedError,
)

from tests.support.mastodon.api import TOKEN
from tests.support.mastodon.server import Server


@pytest.fixture
def server():
    started = Server()
    yield started
    started.stop()


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        yield session


@pytest.fixture
def client(server, http):
    return Mastodon(
        access_token=TOKEN, api_base_url=server.url, ratelimit_method="throw", session=http
    )


def ids(page):
    return [str(notification.status.id) for notification in page]


def test_a_real_client_pages_both_ways_by_the_link_header(server, client):
    sent = [server.mention("ada", f"hello {n}")["id"] for n in range(7)]
    server.notify("follow", server.account("bo"))
    newest = client.notifications(types=["mention"], limit=3)
    older = client.fetch_next(newest)
    assert (ids(newest), ids(older)) == (sent[:3:-1], sent[3:0:-1])
    assert ids(client.fetch_previous(older)) == ids(newest)
    first = server.notifications[0]["id"]
    assert ids(client.notifications(types=["mention"], limit=2, min_id=first)) == sent[2:0:-1]
    assert ids(client.notifications(types=["mention"], limit=2, since_id=first)) == sent[:4:-1]


def test_a_real_client_reads_replies_favourites_and_boosts(server, client):
    server.mention("ada@far.example", "feed <3")
    status = client.notifications()[0].status
    assert "@<span>pet</span></a></span> feed &lt;3</p>" in status.content
    reply = client.status_reply(status, "thanks", visibility="unlisted", untag=True)
    assert [mention.acct for mention in reply.mentions] == ["ada@far.example"]
    assert reply.in_reply_to_id == status.id
    assert [post.id for post in client.account_statuses(client.me())] == [reply.id]
    assert [post.id for post in client.status_context(status).descendants] == [reply.id]
    assert client.status_favourite(status).favourited
    assert client.status_reblog(status).reblog.id == status.id
    with pytest.raises(MastodonNotFoundError):
        client.status_post("hello?", in_reply_to_id="1")


def test_an_idempotency_key_makes_one_post_of_two(server, client):
    first, second = (client.status_post("once", idempotency_key="k") for _ in range(2))
    assert (first.id, len(server.posts)) == (second.id, 1)


def test_a_real_client_follows_the_rate_limit_headers(server, client):
    server.limits["any"] = (2, 60_000)
    client.notifications()
    assert (client.ratelimit_limit, client.ratelimit_remaining) == (2, 1)
    assert 55 < client.ratelimit_reset - server.clock() / 1000 < 62
    client.notifications()
    with pytest.raises(MastodonRatelimitError):
        client.notifications()


def test_a_real_client_registers_signs_in_and_is_revoked(server, http):
    back, scopes = f"{server.url}/back", ["read", "write"]
    where = {"api_base_url": server.url, "session": http}
    client = Mastodon(*Mastodon.create_app("proof", scopes, back, **where), **where)
    address = client.auth_request_url(redirect_uris=back, scopes=scopes, allow_http=True)
    link = unescape(re.search(r'href="([^"]+)">Authorize', http.get(address).text)[1])
    (code,) = parse_qs(urlsplit(link).query)["code"]
    token = client.log_in(code=code, redirect_uri=back, scopes=scopes, allow_http=True)
    assert client.account_verify_credentials().acct == "pet"
    client.revoke_access_token(allow_http=True)
    with pytest.raises(MastodonUnauthorizedError):
        Mastodon(access_token=token, **where).account_verify_credentials()


def test_pages_may_call_the_api_but_not_the_consent_page(server, http):
    page = {"Origin": "http://127.0.0.1:1"}
    api = http.get(f"{server.url}/api/v1/instance", headers=page).headers
    assert api["Access-Control-Allow-Origin"] == "*"
    assert "X-RateLimit-Reset" in api["Access-Control-Expose-Headers"]
    consent = http.get(f"{server.url}/oauth/authorize", headers=page).headers
    assert "Access-Control-Allow-Origin" not in consent
