"""Everything that is saved. Changing a shape here needs a migration in `store`.

No token is here. Times that end in `age_ms` are the pet's age, which never runs backwards.
"""

from dataclasses import dataclass, field

from pypet.community.content.tuning import FEATURES
from pypet.sim.state import Home, Pet


@dataclass
class Traits:
    """Each from 0 to 100."""

    trust: float = 30.0
    social: float = 50.0
    chaos: float = 20.0
    health: float = 90.0


@dataclass
class Person:
    handle: str
    first_seen_at: int
    last_seen_at: int
    trust: int = 0
    nickname: str = ""
    counts: dict[str, int] = field(default_factory=dict)


@dataclass
class Suggestion:
    """A stranger's words. `kind` is "nickname" or "lesson"."""

    number: int
    kind: str
    person_id: str
    handle: str
    text: str


@dataclass
class Ballot:
    question: str
    closes_age_ms: int
    votes: dict[str, str] = field(default_factory=dict)


@dataclass
class Outgoing:
    """Something to send. `kind` is "reply", "post", "favourite" or "boost"."""

    kind: str
    key: str
    queued_age_ms: int
    status_id: str = ""
    person_id: str = ""
    handle: str = ""
    text: str = ""
    visibility: str = ""
    warned: bool = False
    feature: str = ""
    """The switch that it depends on."""
    boostable: bool = False
    attempts: int = 0
    maybe_sent: bool = False
    """It has left, or is about to, and no answer has said what became of it."""

    @property
    def public(self) -> bool:
        return self.visibility in ("public", "unlisted")


@dataclass
class Entry:
    """A line of recent activity. `kind` is a command, "post" or "note"."""

    at: int
    kind: str
    handle: str
    text: str


@dataclass
class Rules:
    """What the keeper has chosen."""

    paused: bool = False
    personality: str = "balanced"
    visibility: str = "unlisted"
    features: dict[str, bool] = field(default_factory=dict)
    blocks: list[str] = field(default_factory=list)

    def allows(self, feature: str) -> bool:
        return self.features.get(feature, FEATURES[feature][0])


@dataclass
class Progress:
    """How far the pet has got on its server."""

    cursor: str | None = None
    """The last notification dealt with; None before the first look."""
    last_post_id: str | None = None
    seen: list[str] = field(default_factory=list)
    answered: list[str] = field(default_factory=list)
    """Statuses that the account was found to have replied to already."""
    caught_up_at: int = 0
    behind: int = 0
    hold_until: int = 0


@dataclass
class Renaming:
    person_id: str
    before: str
    after: str


@dataclass
class Change:
    """What one of the keeper's orders did, so that it can be undone."""

    number: int
    summary: str
    blocked: list[str] = field(default_factory=list)
    unblocked: list[str] = field(default_factory=list)
    waiting: list[Suggestion] = field(default_factory=list)
    """Those that it took out of the queue, to approve or to remove."""
    lessons: list[Suggestion] = field(default_factory=list)
    nicknames: list[Renaming] = field(default_factory=list)
    ballot: Ballot | None = None
    """As it was, if the order took votes from it or closed it."""
    closed_ballot: bool = False


@dataclass
class State:
    server: str
    account_id: str
    handle: str
    home: Home
    traits: Traits = field(default_factory=Traits)
    rules: Rules = field(default_factory=Rules)
    progress: Progress = field(default_factory=Progress)
    outbox: list[Outgoing] = field(default_factory=list)
    spent: dict[str, list[int]] = field(default_factory=dict)
    """For each limit in use, the ages at which its uses lapse."""
    people: dict[str, Person] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    waiting: list[Suggestion] = field(default_factory=list)
    lessons: list[Suggestion] = field(default_factory=list)
    ballot: Ballot | None = None
    next_ballot_age_ms: int = 0
    milestones: list[str] = field(default_factory=list)
    unannounced: list[str] = field(default_factory=list)
    posted_age_ms: int = 0
    mused_age_ms: int = 0
    last_category: str = ""
    last_lines: dict[str, int] = field(default_factory=dict)
    rolls: int = 0
    activity: list[Entry] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)

    @property
    def pet(self) -> Pet:
        assert self.home.pet is not None  # `store` refuses a state without one
        return self.home.pet

    def count(self, what: str) -> int:
        self.counts[what] = self.counts.get(what, 0) + 1
        return self.counts[what]
