"""What the engine asks a host to do."""

from dataclasses import dataclass

from pypet.community.mastodon.api import Request
from pypet.community.state import Entry, State


@dataclass(frozen=True)
class Save:
    """Call `store.write` on it at once, keep the text durably, and answer with `Saved`."""

    state: State


@dataclass(frozen=True)
class Send:
    """Answer with `Answered`."""

    id: int
    request: Request


@dataclass(frozen=True)
class Cue:
    """Something to act out on the LCD."""

    name: str
    arg: str = ""


@dataclass(frozen=True)
class Log:
    entry: Entry


Effect = Save | Send | Cue | Log
