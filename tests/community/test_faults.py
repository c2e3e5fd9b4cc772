"""Each mention takes effect once and is answered at most once, whatever goes wrong."""

from itertools import pairwise

import pytest

from pypet.community.effects import Send
from pypet.community.mastodon.api import Response
from pypet.community.messages import Answered, Tick
from tests.support.mastodon.api import TOKEN
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, SECOND, Keeper
from tests.support.mastodon.records import iso

POSTING = "POST /api/v1/statuses"


@pytest.fixture
def keeper():
    """On a server that ignores idempotency keys, so that only the pet's own care protects it."""
    started = Keeper()
    started.server.honours_idempotency = False
    return started


def crowd(keeper, size, text="status"):
    return [keeper.server.mention(f"p{number}", text) for number in range(size)]


def test_the_first_connection_answers_nothing_old():
    keeper = Keeper(start=False)
    crowd(keeper, 100, "feed")
    keeper.start()
    keeper.start()
    assert keeper.ask("ada", "feed")
    assert (len(keeper.server.posts), keeper.state.counts["feed"]) == (1, 1)


def test_a_backlog_of_200_is_answered_in_order_within_the_hourly_cap(keeper):
    statuses = crowd(keeper, 200)
    keeper.now += DAY
    keeper.start()
    assert keeper.server.reply_counts(statuses) == [1] * 75 + [0] * 125
    for _ in range(2):
        keeper.now += 9 * HOUR
        keeper.start()
    assert keeper.server.reply_counts(statuses) == [1] * 200
    assert (keeper.state.counts["command"], keeper.server.throttled) == (200, 0)


def test_a_crash_at_any_step_loses_and_repeats_nothing():
    for step in range(100):
        keeper = Keeper()
        keeper.server.honours_idempotency = False
        statuses = crowd(keeper, 3, "feed")
        keeper.order("off", "milestones")
        keeper.steps_to_crash = step
        keeper.wait(4 * HOUR)
        if keeper.steps_to_crash is not None:
            break
        keeper.start()
        assert keeper.server.reply_counts(statuses) == [1, 1, 1]
        assert (keeper.state.counts["feed"], len(keeper.own_posts())) == (3, 1)
    assert 20 < step < 99


@pytest.mark.parametrize("status", [0, 500, 502, 200])
@pytest.mark.parametrize("processed", [True, False])
def test_a_lost_response_is_looked_into_even_after_the_key_has_lapsed(keeper, status, processed):
    keeper.server.spoil(POSTING, status, processed=processed)
    mention = keeper.server.mention("ada", "feed", "direct")
    keeper.wait(MINUTE)
    assert keeper.session.trouble
    keeper.wait(2 * HOUR)
    assert (len(keeper.server.replies_to(mention)), keeper.session.trouble) == (1, "")


@pytest.mark.parametrize("processed", [True, False])
def test_with_no_list_of_posts_the_thread_says_what_was_sent(keeper, processed):
    keeper.server.account_statuses = lambda *_: (404, {}, {"error": "Not Found"})
    keeper.server.spoil(POSTING, 0, processed=processed)
    mention = keeper.server.mention("ada", "feed")
    keeper.wait(MINUTE)
    keeper.wait(2 * HOUR)
    assert (len(keeper.server.replies_to(mention)), keeper.state.outbox) == (1, [])


def test_an_old_backup_answers_nothing_twice(keeper):
    backup, statuses = keeper.disk, crowd(keeper, 60)
    keeper.wait(MINUTE)
    keeper.disk = backup
    keeper.start()
    assert keeper.server.reply_counts(statuses) == [1] * 60
    assert keeper.state.counts["command"] == 60


def test_a_status_announced_twice_counts_once(keeper):
    status = keeper.server.mention("ada", "status")
    keeper.server.notify("mention", status["account"], status)
    keeper.wait(MINUTE)
    assert (len(keeper.server.posts), keeper.state.counts["command"]) == (1, 1)


def test_nothing_is_sent_until_it_is_saved(keeper):
    keeper.disk_fault = "disk full"
    assert keeper.ask("ada", "feed") is None
    keeper.wait(10 * MINUTE, 10 * SECOND)
    assert (keeper.server.posts, "disk full" in keeper.session.save_fault) == ([], True)
    keeper.disk_fault = ""
    keeper.wait(10 * SECOND)
    assert (len(keeper.server.posts), keeper.session.save_fault) == (1, "")


def test_a_deleted_mention_is_dropped_and_the_next_is_answered(keeper):
    gone = keeper.server.mention("bo", "feed")
    del keeper.server.statuses[gone["id"]]
    assert keeper.ask("ada", "feed")
    assert "the post it answers is gone" in keeper.state.activity[-1].text


def test_a_reply_that_always_fails_does_not_block_the_rest_for_ever(keeper):
    keeper.server.spoil(POSTING, 500, times=12)
    statuses = crowd(keeper, 2)
    keeper.wait(2 * HOUR, MINUTE)
    assert keeper.server.reply_counts(statuses) == [0, 1]


@pytest.mark.parametrize("status", [0, 404, 429, 503, 302])
def test_it_backs_off_from_a_failing_server_and_loses_nothing(keeper, status):
    statuses, asked = crowd(keeper, 3), len(keeper.server.log)
    keeper.server.spoil("", status, times=10**6)
    keeper.wait(HOUR, 2 * SECOND)
    gaps = [later[0] - earlier[0] for earlier, later in pairwise(keeper.server.log[asked:])]
    assert gaps == [min(2000 << n, 15 * MINUTE) for n in range(11)]
    assert keeper.session.trouble.startswith("127.0.0.1 ")
    keeper.server.mend()
    keeper.wait(15 * MINUTE)
    assert keeper.server.reply_counts(statuses) == [1, 1, 1]


@pytest.mark.parametrize(
    ("headers", "minutes"),
    [
        (lambda now: {"X-RateLimit-Reset": iso(now + 5 * MINUTE)}, 5),
        (lambda now: {"Retry-After": "420"}, 7),
        (lambda now: {"X-RateLimit-Reset": iso(now + 400 * DAY)}, 15),
        (
            lambda now: {
                "X-RateLimit-Reset": "2001-01-01T00:50:00Z",
                "Date": "Mon, 01 Jan 2001 00:00:00 GMT",
            },
            50,
        ),
    ],
)
def test_a_429_is_waited_out_across_a_restart_whatever_the_clocks_say(keeper, headers, minutes):
    keeper.server.spoil(POSTING, 429, headers=headers(keeper.now + MINUTE))
    status = keeper.server.mention("ada", "status")
    keeper.wait(MINUTE)
    asked = len(keeper.server.log)
    keeper.start()
    keeper.wait(minutes * MINUTE - SECOND)
    assert len(keeper.server.log) == asked
    keeper.wait(SECOND)
    assert len(keeper.server.replies_to(status)) == 1


def test_it_stays_inside_a_stricter_server_s_limit(keeper):
    keeper.server.limits["any"] = (20, 5 * MINUTE)
    statuses = crowd(keeper, 60)
    keeper.wait(HOUR, 30 * SECOND)
    assert (keeper.server.reply_counts(statuses), keeper.server.throttled) == ([1] * 60, 0)


@pytest.mark.parametrize(("scopes", "cause"), [(None, "revoked"), ({"read"}, "write:statuses")])
def test_a_refused_token_stops_the_pet_and_a_new_one_carries_on(keeper, scopes, cause):
    server = keeper.server
    server.tokens = {"new": server.tokens[TOKEN]} | (
        {TOKEN: (server.bot, scopes)} if scopes else {}
    )
    statuses = crowd(keeper, 2, "feed")
    keeper.wait(MINUTE)
    asked = len(server.log)
    keeper.wait(DAY, HOUR)
    assert (cause in keeper.session.trouble, len(server.log)) == (True, asked)
    keeper.start("new")
    assert (server.reply_counts(statuses), keeper.state.counts["command"]) == ([1, 1], 2)


def test_mentions_over_three_days_old_are_let_go(keeper):
    old = keeper.server.mention("ada", "status")
    keeper.now += 2 * DAY
    recent = keeper.server.mention("bo", "status")
    keeper.now += 2 * DAY
    keeper.start()
    assert keeper.server.reply_counts([old, recent]) == [0, 1]


def test_an_answer_after_its_deadline_is_ignored(keeper):
    def sends(message, after):
        effects = keeper.community.handle(message, keeper.now + after)
        return [effect for effect in effects if isinstance(effect, Send)]

    (late,) = sends(Tick(), MINUTE)
    keeper.wait(3 * MINUTE)
    assert "did not answer" in keeper.session.trouble
    assert sends(Tick(), MINUTE)
    sends(Answered(late.id, Response(401)), MINUTE)
    assert keeper.session.access
