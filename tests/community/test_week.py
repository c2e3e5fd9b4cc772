"""A simulated week with 500 people, faults and restarts stays inside every cap."""

from collections import Counter, defaultdict
from random import Random

import pytest

from pypet.community import effects, store
from pypet.community.content import tuning
from pypet.community.mastodon.entities import instant
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, Keeper

SAYINGS = (
    *("feed", "play", "pet", "pet", "clean", "sleep", "wake", "status", "medicine", "help", "hi"),
    *("call me Crumb", "teach moths are shy", "vote open plant pull splash wizard"),
)
PER_PERSON = {"feed": 30 * MINUTE, "play": 20 * MINUTE, "pat": 10 * MINUTE, "clean": HOUR}
FOR_EVERYONE = {
    "feed": (10, HOUR),
    "play": (15, HOUR),
    "pat": (30, HOUR),
    "clean": (5, HOUR),
    "sleep": (1, 2 * HOUR),
    "wake": (1, HOUR),
}
CARE_OF_CUE = {"eat": "feed", "emote": "play", "pat": "pat", "bath": "clean"}


class WeekKeeper(Keeper):
    """Writes the state out only to restart from it, which keeps the week quick."""

    def write(self, state):
        self.saved = state

    def restart(self):
        self.disk = store.write(self.saved)
        self.start()


@pytest.fixture(scope="module")
def week():
    keeper, random = WeekKeeper("teaching", "votes", "favourites", "boosts"), Random(7)
    server, keeper.sizes = keeper.server, []
    server.honours_idempotency = False
    for step in range(7 * DAY // (5 * MINUTE)):
        day, hour = divmod(step // 12, 24)
        rush = 12 if day == 2 else 0 if hour < 12 else 4  # one day is twice what the caps allow
        for _ in range(rush):
            who = 0 if random.random() < 0.2 else random.randrange(500)
            visibility = random.choice(("public", "public", "unlisted", "direct"))
            server.mention(f"p{who}@far.example", random.choice(SAYINGS), visibility)
        if random.random() < 0.02:
            request, status = random.choice(("GET", "POST")), random.choice((0, 429, 500))
            server.spoil(request, status, processed=status != 429 and random.random() < 0.5)
        keeper.wait(5 * MINUTE)
        if step % 72 == 71:
            for suggestion in keeper.state.waiting[:2]:
                keeper.order("approve", suggestion.number)
            keeper.restart()
            keeper.sizes.append(len(keeper.disk))
    server.mend()
    keeper.wait(HOUR, MINUTE)
    return keeper


def busiest(times, window):
    times, first, most = sorted(times), 0, 0
    for last, at in enumerate(times):
        while times[first] <= at - window:
            first += 1
        most = max(most, last - first + 1)
    return most


def care_given(keeper):
    """When, by whom and what, from the cues that follow each logged command."""
    given, entry = [], None
    for effect in keeper.effects:
        if isinstance(effect, effects.Log):
            entry = effect.entry
        elif isinstance(effect, effects.Cue) and entry:
            if effect.name in CARE_OF_CUE or effect.name == entry.kind:
                given.append((entry.at, entry.handle, CARE_OF_CUE.get(effect.name, effect.name)))
        else:
            entry = None
    return given


def test_every_command_taken_is_answered_exactly_once(week):
    taken = [e for e in week.effects if isinstance(e, effects.Log) and e.entry.handle]
    replies = Counter(
        post["in_reply_to_id"] for post in week.server.posts if post["in_reply_to_id"]
    )
    assert set(replies.values()) == {1}
    assert len(replies) == len(taken) > 4000
    assert len(week.state.people) > 490
    assert (week.state.outbox, week.state.progress.behind, week.session.trouble) == ([], 0, "")


def test_posts_stay_inside_our_caps_and_the_server_s(week):
    server = week.server
    times, by_person = [at for at, _ in server.boosts], defaultdict(list)
    times += [instant(post["created_at"]) for post in server.posts]
    assert 75 <= busiest(times, HOUR) <= 80
    assert server.throttled == 0
    for effect in week.effects:
        if isinstance(effect, effects.Log) and effect.entry.handle:
            by_person[effect.entry.handle].append(effect.entry.at)
    assert max(busiest(times, HOUR) for times in by_person.values()) in (13, 14)
    assert busiest([at for times in by_person.values() for at in times], HOUR) == 75


def test_care_stays_inside_every_cooldown(week):
    given = care_given(week)
    for name, (most, window) in FOR_EVERYONE.items():
        assert 0 < busiest([at for at, _, what in given if what == name], window) <= most
    by_person = defaultdict(list)
    for at, who, what in given:
        by_person[who, what].append(at)
    for (_, what), times in by_person.items():
        assert what not in PER_PERSON or busiest(times, PER_PERSON[what]) == 1


def test_favourites_and_boosts_stay_inside_their_caps(week):
    favourites, boosts = week.server.favourites, week.server.boosts
    assert 0 < busiest([at for at, _ in favourites], HOUR) <= 10
    assert busiest([at for at, _ in boosts], DAY) <= 2
    assert "direct" not in {status["visibility"] for _, status in favourites + boosts}


def test_the_state_stops_growing(week):
    assert max(week.sizes) < 200_000
    assert week.sizes[-1] < week.sizes[len(week.sizes) // 2] * 1.2


def test_past_the_limit_the_least_bonded_person_is_forgotten(monkeypatch):
    monkeypatch.setattr(tuning, "MAX_PEOPLE", 3)
    keeper = Keeper()
    keeper.ask("ada", "pat")
    for who in ("bo", "cy", "di", "ed"):
        keeper.ask(who, "status")
    assert [person.handle for person in keeper.state.people.values()] == ["ada", "di", "ed"]
