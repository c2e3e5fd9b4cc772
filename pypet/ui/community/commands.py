"""What the community page asks of the browser, beyond what both pages ask."""

from dataclasses import dataclass, field

from pypet.community.effects import Cue
from pypet.community.mastodon.api import Request
from pypet.ui.commands import Command


@dataclass(frozen=True)
class Fetch(Command):
    """Answered by an "answered" event with the same id."""

    id: int
    request: Request


@dataclass(frozen=True)
class Animate(Command):
    cue: Cue


@dataclass(frozen=True)
class Keep(Command):
    """Store these texts durably, all or none. None deletes one. Answered by a "kept" event."""

    purpose: str
    texts: dict[str, str | None] = field(repr=False)


@dataclass(frozen=True)
class Go(Command):
    url: str


@dataclass(frozen=True)
class Reload(Command):
    """Start the page afresh from what is stored."""


@dataclass(frozen=True)
class Download(Command):
    name: str
    text: str
