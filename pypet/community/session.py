"""What lasts only while a host runs: the token, the request under way, and any trouble."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from pypet.community.content import tuning
from pypet.community.effects import Effect, Log
from pypet.community.mastodon.api import Access, Request
from pypet.community.mastodon.entities import Notification
from pypet.community.state import Entry, Outgoing, State
from pypet.sim.world import Zone, wall_time

Kind = Literal["verify", "review", "read", "thread", "deliver"]


class Wanted(NamedTuple):
    """The request to make next, and the post that it is about."""

    kind: Kind
    request: Request
    item: Outgoing | None = None


class Pending(NamedTuple):
    """A request under way."""

    id: int
    kind: Kind
    deadline: int
    item: Outgoing | None = None


@dataclass
class Review:
    """A walk back through the account's own posts, to learn what has already been sent."""

    newest_id: str | None = None
    before_id: str | None = None
    pages: int = 0
    strays: bool = False
    """Whether it met a new post that answers nothing: perhaps one that the server has reworded."""


@dataclass
class Backlog:
    """Notifications, oldest first, held until it is known that none lies before them."""

    notifications: list[Notification]
    oldest_id: str
    newest_id: str
    whole: bool = False
    """The server has nothing between the cursor and these."""


@dataclass
class Session:
    zone: Zone
    state: State | None
    now: int = 0
    effects: list[Effect] = field(default_factory=list)

    access: Access | None = None
    verified: bool = False
    marked_as_bot: bool = True
    pending: Pending | None = None
    request_count: int = 0
    review: Review | None = None
    cleared: Outgoing | None = None
    """The post that is known not to have gone out, and may go once that is saved."""
    backlog: Backlog | None = None
    gap_after: str | None = None
    """The cursor after which the server was last found to have lost notifications."""
    read_at: int = 0
    room_at: int = 0
    """When the hourly cap next makes room, or 0 if the pet has caught up."""
    sent: int = 0
    """Replies and posts that have gone out."""

    trouble: str = ""
    failures: int = 0
    retry_at: int = 0

    unsaved: bool = False
    saving: bool = False
    save_fault: str = ""
    save_at: int = 0

    @property
    def moment(self) -> datetime:
        return wall_time(self.now, self.zone)

    def set_clock(self, now: int) -> None:
        """A clock set back must not lengthen any wait."""
        if (back_ms := self.now - now) > 0:
            self.read_at -= back_ms
            self.retry_at -= back_ms
            self.save_at -= back_ms
        self.now = now

    def record(self, kind: str, handle: str, text: str) -> None:
        entry = Entry(self.now, kind, handle, text)
        self.effects.append(Log(entry))
        if self.state:
            self.state.activity = [*self.state.activity, entry][-tuning.MAX_ACTIVITY :]
            self.unsaved = True

    def note(self, text: str) -> None:
        """Tell the keeper."""
        self.record("note", "", text)
