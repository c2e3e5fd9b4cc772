"""What the community page asks of the browser."""

from dataclasses import dataclass, field

from pypet.community.effects import Cue, Send
from pypet.ui.commands import Ask, Focus, SetField


@dataclass(frozen=True)
class Keep:
    """Store these texts durably, all or none. Answered by a "kept" event with the same purpose."""

    purpose: str
    texts: dict[str, str] = field(repr=False)


@dataclass(frozen=True)
class Go:
    url: str


@dataclass(frozen=True)
class Reload:
    """Start the page afresh from what is stored."""


@dataclass(frozen=True)
class Download:
    name: str
    text: str


Command = Send | Cue | Keep | Go | Reload | Download | Ask | Focus | SetField
