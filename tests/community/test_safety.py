"""Whom the pet answers, where, and in whose words; and how it signs in."""

import re
from html import unescape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pypet.community.content.replies import WARNING
from pypet.community.errors import KeeperError
from pypet.community.mastodon import signin
from pypet.community.mastodon.api import Access, Request, checked_server, checked_token
from pypet.community.messages import Connect
from tests.support.mastodon.api import TOKEN
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, Keeper, ask
from tests.support.mastodon.records import words


@pytest.fixture
def keeper():
    return Keeper("teaching")


def test_it_ignores_itself_and_other_bots(keeper):
    keeper.server.account("pet", bot=False)
    keeper.server.account("robot", bot=True)
    assert [keeper.ask(who, "feed") for who in ("pet", "robot")] == [None, None]
    assert keeper.state.counts == {}


@pytest.mark.parametrize(
    ("block", "ignored", "heard"),
    [
        ("@Bo@Far.example", "bo@far.example", "bo"),
        ("https://far.example/@bo", "bo@far.example", "cy@far.example"),
        ("bo", "Bo", "bob@far.example"),
        ("bo@127.0.0.1", "bo", "bo@far.example"),
        ("far.example", "cy@toot.far.example", "cy@sofar.example"),
    ],
)
def test_a_block_is_silent_exact_and_can_be_lifted(keeper, block, ignored, heard):
    keeper.order("block", block)
    assert keeper.ask(ignored, "feed") is None
    assert keeper.ask(heard, "feed")
    keeper.order("unblock", block)
    assert keeper.ask(ignored, "feed")


def test_a_block_takes_back_what_was_waiting(keeper):
    keeper.server.spoil("POST", 503)
    status = keeper.server.mention("bo", "teach something rude")
    keeper.wait(MINUTE)
    keeper.order("block", "bo")
    keeper.wait(MINUTE)
    assert (keeper.server.replies_to(status), keeper.state.waiting) == ([], [])


def test_a_paused_pet_only_has_its_token_checked_and_then_catches_up(keeper):
    keeper.order("pause")
    asked, status = len(keeper.server.log), keeper.server.mention("ada", "status")
    keeper.start()
    keeper.wait(DAY, HOUR)
    assert [url.rpartition("/")[2] for *_, url in keeper.server.log[asked:]] == [
        "verify_credentials"
    ]
    keeper.order("resume")
    assert len(keeper.server.replies_to(status)) == 1


@pytest.mark.parametrize(
    ("setting", "theirs", "ours"),
    [
        ("unlisted", "public", "unlisted"),
        ("unlisted", "private", "direct"),
        ("public", "public", "public"),
        ("public", "unlisted", "unlisted"),
        ("public", "direct", "direct"),
        ("public", "local", "direct"),
        ("direct", "public", "direct"),
    ],
)
def test_a_reply_is_never_more_open_than_its_mention(keeper, setting, theirs, ours):
    keeper.order("visibility", setting)
    keeper.ask("ada", "feed", theirs)
    assert keeper.server.posts[0]["visibility"] == ours


def test_a_reply_names_only_its_author_and_repeats_none_of_their_words(keeper):
    keeper.server.account("ada@far.example", display_name="Xyzzy")
    for command in ("feed", "call me", "teach", "status", ""):
        keeper.ask("ada@far.example", f"@bo {command} xyzzy @cy@far.example", warning="xyzzy @bo")
    assert len(keeper.server.posts) == 5
    for post in keeper.server.posts:
        assert [who["acct"] for who in post["mentions"]] == ["ada@far.example"]
        assert post["spoiler_text"] == WARNING
        assert "xyzzy" not in words(post).lower()


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.text("<>![/&#;@ap \n"),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "acct"]), inner)
    ),
    max_leaves=4,
)
FIELDS = st.sampled_from(["id", "account", "content", "spoiler_text", "in_reply_to_id"])


@example({"content": "<![odd[ feed"})
@settings(max_examples=40)
@given(st.dictionaries(FIELDS, JUNK))
def test_a_malformed_status_never_holds_up_the_next(overrides):
    keeper = Keeper()
    status = keeper.server.mention("bo", "feed")
    keeper.server.notifications[-1]["status"] = status | overrides
    keeper.server.notify("mention", keeper.server.account("cy"), None)
    assert keeper.ask("ada", "status")
    keeper.start()
    assert keeper.ask("ada", "status")


def test_the_token_is_in_no_save_log_or_address(keeper):
    keeper.server.spoil("POST", 500)
    keeper.ask("ada", "feed")
    del keeper.server.tokens[TOKEN]
    keeper.wait(MINUTE)
    assert "revoked" in keeper.session.trouble
    assert TOKEN not in repr([keeper.disk, keeper.effects, keeper.server.log, Access("", TOKEN)])


def test_a_token_for_another_account_or_server_is_refused(keeper):
    keeper.server.tokens["personal"] = keeper.server.account("sam"), {"read", "write"}
    keeper.start("personal")
    assert keeper.session.trouble == "This token is for @sam, but the pet lives at @pet."
    assert keeper.ask("ada", "feed") is None
    with pytest.raises(KeeperError, match="lives on"):
        keeper.send(Connect(Access("http://127.0.0.1:2", TOKEN)))


def test_no_pet_hatches_on_an_account_that_is_not_marked_as_a_bot():
    keeper = Keeper(start=False)
    keeper.server.tokens["personal"] = keeper.server.account("sam"), {"read", "write"}
    keeper.start("personal")
    keeper.wait(DAY, HOUR)
    assert keeper.session.trouble.startswith("@sam is not marked as a bot")
    assert (keeper.state, keeper.disk, len(keeper.server.log)) == (None, None, 1)


def test_a_server_is_an_https_origin_and_a_token_is_one_word():
    assert checked_server(" Social.Example/ ") == "https://social.example"
    assert checked_server("https://bücher.example:443") == "https://xn--bcher-kva.example"
    for address in ("", "http://social.example", "file:///x", "a:b@social.example", "a.example/x",
                    "a.example?access_token=1", "https://[", "a.example:x", "a b"):  # fmt: skip
        with pytest.raises(KeeperError):
            checked_server(address)
    with pytest.raises(KeeperError) as refusal:
        checked_token("secret\nX-Header: 1")
    assert "secret" not in str(refusal.value)


def consent(server, button):
    attempt, request = signin.begin(server.url, f"{server.url}/?community=1", bytes(range(64)))
    attempt = signin.registered(attempt, ask(server, request))
    page = ask(server, Request("GET", signin.consent_url(attempt))).body
    return attempt, unescape(re.search(rf'href="([^"]+)">{button}', page)[1])


def test_signing_in_with_pkce_gives_a_token_that_can_do_everything():
    keeper = Keeper(start=False)
    attempt, back = consent(keeper.server, "Authorize")
    access = signin.granted(attempt, ask(keeper.server, signin.returned(attempt, back)))
    keeper.start(access.token)
    keeper.order("on", "favourites")
    assert keeper.ask("ada", "feed")
    assert len(keeper.server.favourites) == 1
    ask(keeper.server, signin.revoke(attempt, access))
    assert access.token not in keeper.server.tokens


def test_a_denied_or_foreign_sign_in_is_refused(keeper):
    attempt, back = consent(keeper.server, "Deny")
    with pytest.raises(KeeperError, match="not granted"):
        signin.returned(attempt, back)
    attempt, back = consent(keeper.server, "Authorize")
    with pytest.raises(KeeperError, match="not started here"):
        signin.returned(attempt, back.replace("state=", "state=x"))
    wrong = signin.Attempt(**vars(attempt) | {"verifier": "x" * 64})
    with pytest.raises(KeeperError, match="refused the sign-in"):
        signin.granted(wrong, ask(keeper.server, signin.returned(wrong, back)))
