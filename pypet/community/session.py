"""What lasts only while a host runs: the token, the request under way, and any trouble."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from pypet.community.content import tuning
from pypet.community.effects import Effect, Log
from pypet.community.mastodon.api import Access
from pypet.community.state import Entry, Outgoing, State
from pypet.sim.world import Zone, wall_time


class Errand(NamedTuple):
    """A request under way. `kind` is "verify", "review", "read" or "deliver"."""

    id: int
    kind: str
    deadline: int
    item: Outgoing | None = None


@dataclass
class Review:
    """A walk back through the account's own posts, to learn what has already been sent."""

    newest_id: str | None = None
    before_id: str | None = None
    pages: int = 0


@dataclass
class Session:
    zone: Zone
    state: State | None
    now: int = 0
    effects: list[Effect] = field(default_factory=list)

    access: Access | None = None
    verified: bool = False
    marked_as_bot: bool = True
    errand: Errand | None = None
    errands: int = 0
    review: Review | None = None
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
