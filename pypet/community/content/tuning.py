"""Every number of the community pet. docs/community.md says what they mean to a keeper."""

from typing import NamedTuple

from pypet.content.tuning import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS


class Limit(NamedTuple):
    most: int
    window_ms: int


class Shift(NamedTuple):
    """A change to the slow traits and the needs."""

    trust: float = 0
    social: float = 0
    chaos: float = 0
    health: float = 0
    tummy: float = 0
    fun: float = 0
    energy: float = 0
    clean: float = 0


class Personality(NamedTuple):
    """The levels at which the pet's lines change."""

    feral_from: int = 70
    guarded_below: int = 25
    devoted_from: int = 80
    weary_below: int = 25
    hungry_below: int = 30


PERSONALITIES: dict[str, Personality] = {
    "balanced": Personality(),
    "chaotic": Personality(feral_from=40),
    "calm": Personality(feral_from=95),
    "suspicious": Personality(guarded_below=60, devoted_from=95),
    "affectionate": Personality(guarded_below=5, devoted_from=50),
    "dramatic": Personality(weary_below=45, hungry_below=50),
}

# Each switch, with whether it starts on and what it does.
FEATURES: dict[str, tuple[bool, str]] = {
    "posts": (True, "Posts on its own every four hours"),
    "milestones": (True, "Announces milestones"),
    "nicknames": (True, "People may ask for a nickname"),
    "open-nicknames": (False, "Nicknames need no approval"),
    "teaching": (False, "People may suggest things to learn"),
    "votes": (False, "Holds a vote every few days"),
    "favourites": (False, "Favourites timely care"),
    "boosts": (False, "Boosts a rare public moment"),
}

VISIBILITIES = ("public", "unlisted", "private", "direct")  # from the most open

# Cooldowns.
PER_PERSON: dict[str, Limit] = {
    "feed": Limit(1, 30 * MINUTE_MS),
    "play": Limit(1, 20 * MINUTE_MS),
    "pet": Limit(1, 10 * MINUTE_MS),
    "clean": Limit(1, HOUR_MS),
    "medicine": Limit(1, HOUR_MS),
    "nickname": Limit(1, HOUR_MS),
    "teach": Limit(2, DAY_MS),
}
FOR_EVERYONE: dict[str, Limit] = {
    "feed": Limit(10, HOUR_MS),
    "play": Limit(15, HOUR_MS),
    "pet": Limit(30, HOUR_MS),
    "clean": Limit(5, HOUR_MS),
    "sleep": Limit(1, 2 * HOUR_MS),
    "wake": Limit(1, HOUR_MS),
}

# Blanket caps. Mastodon allows 300 posts and boosts in three hours.
COMMANDS_PER_PERSON = Limit(12, HOUR_MS)
COMMANDS = Limit(75, HOUR_MS)
POSTS = Limit(80, HOUR_MS)
WARNINGS_PER_PERSON = Limit(1, HOUR_MS)
HINTS_PER_PERSON = Limit(1, DAY_MS)
FAVOURITES = Limit(10, HOUR_MS)
FAVOURITES_PER_PERSON = Limit(3, DAY_MS)
BOOSTS = Limit(2, DAY_MS)
BOOST_GAP = Limit(1, 6 * HOUR_MS)
BOOST_CHANCE = 0.25

# The slow traits. Care also does to the needs what it does for any pet.
START_NEEDS = (60.0, 60.0, 70.0, 70.0)
DRIFT_MS = 15 * MINUTE_MS
DRIFT = Shift(trust=-0.05, social=-1)
CHAOS_WOBBLE = 2.0
CHAOS_RESTS_AT = 20
CHAOS_SETTLES = 0.04  # the share of its distance from rest that chaos loses at each drift
HEALTH_ERODES = -0.5
HEALTH_RECOVERS = 0.4
COMFORTABLE_FROM = 40
UNWELL_BELOW = 40
LONELY_BELOW = 20
LIVELY_FROM = 75
GAME_SCORE = 2
SHIFTS: dict[str, Shift] = {
    "feed": Shift(trust=0.3, social=2, fun=2),
    "feed when hungry": Shift(health=3),
    "feed when full": Shift(trust=-0.5, chaos=10, fun=-10),
    "play": Shift(trust=0.3, social=12, chaos=3),
    "pet": Shift(trust=1, social=8, energy=-1),
    "clean": Shift(chaos=5, fun=-3),
    "medicine": Shift(trust=1, health=8),
    "wake when weary": Shift(trust=-2, chaos=8, fun=-5),
}

# Bonds, with the trust at which each begins and how often the nickname is then used.
BONDS: dict[str, tuple[int, float]] = {
    "stranger": (0, 0.25),
    "familiar": (10, 0.3),
    "trusted": (30, 0.4),
    "friend": (70, 0.5),
    "beloved menace": (150, 0.6),
}
BOND_TRUST = {"pet": 3, "feed": 2, "play": 2, "clean": 2, "medicine": 2, "sleep": 1}
RESCUE_TRUST = 5
DEVOTED_CHANCE = 0.3
FERAL_CHANCE = 0.6
LESSON_CHANCE = 0.1

# Its own posts, and votes.
POST_GAP_MS = 4 * HOUR_MS
NEWS_GAP_MS = 30 * MINUTE_MS
NEED_POST_CHANCE = 0.75
VOTE_GAP_MS = 3 * DAY_MS
VOTE_OPEN_MS = DAY_MS

# The server.
PAGE = 40
REVIEW_PAGES = 10
SHORTEST_LIST = 64  # snac lists no more notifications than this
MAX_BACKLOG = 2000
POLL_MS = 30 * SECOND_MS
REQUEST_TIMEOUT_MS = 30 * SECOND_MS
REQUEST_DEADLINE_MS = 90 * SECOND_MS
BACKOFF_MS = (2 * SECOND_MS, 15 * MINUTE_MS)
LONGEST_HOLD_MS = 3 * HOUR_MS
LONGEST_UNDATED_HOLD_MS = 15 * MINUTE_MS
SPARE_REQUESTS = 3
MAX_ATTEMPTS = 12
GIVE_UP_AFTER_MS = 30 * MINUTE_MS
QUIET_SAVE_MS = 5 * MINUTE_MS

# When an answer would come too late to be welcome.
STALE_MS = 3 * DAY_MS
STALE_POST_MS = POST_GAP_MS
CROWDED_FROM = 300  # commands taken since the pet last caught up
CROWDED_STALE_MS = HOUR_MS

# How much is kept.
MAX_PEOPLE = 2000
MAX_SEEN = 400
MAX_ACTIVITY = 50
MAX_BLOCKS = 1000
MAX_CHANGES = 20
MAX_WAITING = 50  # of each kind: nicknames and lessons
MAX_LESSONS = 100
MAX_NICKNAME = 32
MAX_LESSON = 140
MAX_CONTENT = 20_000
