"""What the community page asks of the browser."""

from dataclasses import dataclass, field

from pypet.community.effects import Cue, Send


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
class Persist:
    """Ask the browser not to evict the pet."""


@dataclass(frozen=True)
class Download:
    name: str
    text: str


@dataclass(frozen=True)
class ClearField:
    name: str


@dataclass(frozen=True)
class Focus:
    selector: str


Command = Send | Cue | Keep | Go | Reload | Persist | Download | ClearField | Focus
