"""The pet on servers that page, list and refuse differently from Mastodon."""

import pytest

from pypet.community.content import tuning
from tests.support.mastodon.api import Mastodon
from tests.support.mastodon.dialects import GoToSocial, Snac
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, Keeper

POSTING = "POST /api/v1/statuses"
EVERY_SERVER = pytest.mark.parametrize("server", [Mastodon, Snac, GoToSocial])


def crowd(keeper, size, visibility="public"):
    return [keeper.server.mention(f"p{number}", "status", visibility) for number in range(size)]


def warnings(keeper):
    notes = (effect.entry.text for effect in keeper.effects if hasattr(effect, "entry"))
    return sum("may be lost" in text for text in notes)


@EVERY_SERVER
@pytest.mark.parametrize("size", [1, 39, 40, 41, 60, 63])
@pytest.mark.parametrize("new", [True, False])
def test_all_that_a_server_lists_is_answered_in_order(server, size, new):
    keeper = Keeper(server=server)
    if not new:
        keeper.ask("ada", "feed")
    statuses = crowd(keeper, size)
    keeper.wait(MINUTE)
    answered = [post["in_reply_to_id"] for post in keeper.server.posts[-size:]]
    assert (answered, warnings(keeper)) == ([status["id"] for status in statuses], 0)


@pytest.mark.parametrize("new", [True, False])
def test_a_backlog_past_snac_s_list_is_taken_as_far_as_it_goes_with_a_warning(new):
    keeper = Keeper(server=Snac)
    if not new:
        keeper.ask("ada", "feed")
    statuses = crowd(keeper, 70)
    keeper.wait(10 * MINUTE, MINUTE)
    assert (keeper.server.reply_counts(statuses), warnings(keeper)) == ([0] * 6 + [1] * 64, 1)


def test_a_mention_that_favourites_pushed_off_the_list_is_warned_of():
    keeper = Keeper(server=Snac)
    keeper.ask("ada", "feed")
    (lost,) = crowd(keeper, 1)
    for _ in range(Snac.LISTED):
        keeper.server.notify("favourite", lost["account"], keeper.server.posts[0])
    keeper.wait(MINUTE)
    assert (keeper.server.replies_to(lost), warnings(keeper)) == ([], 1)


def test_a_gap_is_told_of_once_while_the_hourly_cap_holds_the_rest():
    keeper = Keeper(server=Snac)
    for size in (40, 35, 70):
        statuses = crowd(keeper, size)
        keeper.wait(MINUTE)
    keeper.wait(10 * MINUTE, MINUTE)
    assert (sum(keeper.server.reply_counts(statuses)), warnings(keeper)) == (0, 1)
    keeper.wait(HOUR, MINUTE)
    assert (sum(keeper.server.reply_counts(statuses)), warnings(keeper)) == (64, 1)


def test_a_deleted_cursor_neither_warns_nor_reopens_older_mentions():
    keeper = Keeper(server=Snac, start=False)
    old = crowd(keeper, 3)
    keeper.start()
    keeper.server.notifications.pop()
    assert keeper.ask("ada", "feed")
    assert (keeper.server.reply_counts(old), warnings(keeper)) == ([0, 0, 0], 0)


def test_the_walk_back_is_bounded(monkeypatch):
    monkeypatch.setattr(Snac, "LISTED", 1000)
    monkeypatch.setattr(tuning, "MAX_BACKLOG", 40)
    keeper = Keeper(server=Snac)
    statuses = crowd(keeper, 50)
    keeper.wait(MINUTE)
    assert (sum(keeper.server.reply_counts(statuses)), warnings(keeper)) == (40, 1)


def test_a_server_that_ignores_every_bound_has_nothing_answered_twice():
    keeper = Keeper(start=False)
    server = keeper.server
    server.list_notifications = lambda _: (200, {}, server.notifications[::-1])
    old = crowd(keeper, 3)
    keeper.start()
    assert keeper.ask("ada", "feed")
    assert keeper.ask("bo", "pat")
    assert (server.reply_counts(old), warnings(keeper)) == ([0, 0, 0], 0)


@pytest.mark.parametrize("muted", [1, 40, 130])
def test_pages_that_gotosocial_has_emptied_are_not_the_end(muted):
    keeper = Keeper(server=GoToSocial)
    keeper.server.muted.add("pest")
    for _ in range(muted):
        keeper.server.mention("pest", "feed")
    assert keeper.ask("ada", "feed")
    assert (len(keeper.server.posts), warnings(keeper)) == (1, 0)


def test_an_emptied_first_page_does_not_make_old_mentions_new():
    keeper = Keeper(server=GoToSocial, start=False)
    keeper.server.muted.add("pest")
    old = keeper.server.mention("early", "feed")
    for _ in range(tuning.PAGE):
        keeper.server.mention("pest", "feed")
    keeper.start()
    assert keeper.ask("ada", "feed")
    assert keeper.server.replies_to(old) == []


def test_only_the_id_is_taken_from_a_link():
    keeper = Keeper()
    link = {"Link": '<http://127.0.0.1:2/elsewhere?min_id=7>; rel="prev"'}
    keeper.server.list_notifications = lambda _: (200, link, [])
    keeper.wait(MINUTE)
    asked = f"{keeper.server.url}/api/v1/notifications?limit=40&min_id=7"
    assert keeper.server.log[-1][2] == asked


@EVERY_SERVER
@pytest.mark.parametrize("visibility", ["public", "direct"])
def test_a_crash_at_any_step_loses_and_repeats_no_reply(server, visibility):
    for step in range(100):
        keeper = Keeper(server=server)
        keeper.server.honours_idempotency = False
        statuses = crowd(keeper, 2, visibility)
        keeper.steps_to_crash = step
        keeper.wait(MINUTE)
        if keeper.steps_to_crash is not None:
            break
        keeper.start()
        assert keeper.server.reply_counts(statuses) == [1, 1]
    assert 15 < step < 99


@pytest.mark.parametrize(
    ("status", "processed", "replies"),
    [(0, True, 1), (502, True, 1), (0, False, 0), (429, False, 1), (503, False, 1)],
)
def test_a_direct_reply_that_nothing_can_vouch_for_is_not_sent_again(status, processed, replies):
    keeper = Keeper(server=Snac)
    keeper.server.context = lambda *_: (404, {}, {"error": "Not Found"})
    keeper.server.spoil(POSTING, status, processed=processed)
    (mention,) = crowd(keeper, 1, "direct")
    keeper.wait(10 * MINUTE, MINUTE)
    assert (len(keeper.server.replies_to(mention)), keeper.state.outbox) == (replies, [])
    told = "may have been sent already" in repr(keeper.state.activity)
    assert told == (status in (0, 502))


@pytest.mark.parametrize(("visibility", "reworded"), [("private", False), ("public", True)])
def test_a_post_that_the_server_hides_or_rewords_is_not_sent_again(visibility, reworded):
    keeper = Keeper(server=Snac)
    keeper.order("visibility", visibility)
    keeper.server.spoil(POSTING, 0, processed=True)
    keeper.wait(4 * HOUR)
    if reworded:
        keeper.server.posts[0]["content"] += "😊"
    keeper.wait(10 * MINUTE, MINUTE)
    assert (len(keeper.server.posts), keeper.state.outbox) == (1, [])


def test_a_reply_that_lost_its_parent_on_snac_is_not_sent_again():
    keeper = Keeper(server=Snac)
    (gone,) = crowd(keeper, 1)
    del keeper.server.statuses[gone["id"]]
    keeper.server.spoil(POSTING, 0, processed=True)
    keeper.wait(10 * MINUTE, MINUTE)
    assert (len(keeper.server.posts), keeper.state.outbox) == (1, [])


def test_an_old_backup_answers_no_direct_mention_twice_on_snac():
    keeper = Keeper(server=Snac)
    backup, statuses = keeper.disk, crowd(keeper, 3, "direct")
    keeper.wait(MINUTE)
    keeper.disk = backup
    keeper.start()
    assert keeper.server.reply_counts(statuses) == [1, 1, 1]


@EVERY_SERVER
@pytest.mark.parametrize("paused", [False, True])
def test_a_wrong_token_is_named_and_not_tried_again(server, paused):
    keeper = Keeper(server=server)
    if paused:
        keeper.order("pause")
    asked = len(keeper.server.log)
    keeper.start("mistyped")
    keeper.wait(DAY, HOUR)
    assert "refused the token" in keeper.session.trouble
    assert (keeper.session.access, len(keeper.server.log)) == (None, asked + 1)
