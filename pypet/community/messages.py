"""What a host tells the engine."""

from dataclasses import dataclass

from pypet.community.mastodon.api import Access, Response


@dataclass(frozen=True)
class Tick:
    """Time has passed."""


@dataclass(frozen=True)
class Look:
    """Ask the server now, unless it has said to wait."""


@dataclass(frozen=True)
class Connect:
    access: Access


@dataclass(frozen=True)
class Disconnect:
    """Forget the token. The pet stays."""


@dataclass(frozen=True)
class Answered:
    id: int
    response: Response


@dataclass(frozen=True)
class Saved:
    fault: str = ""
    """Why the write failed, if it did."""


@dataclass(frozen=True)
class Order:
    """One of the keeper's controls. `verb` is a key of `orders.VERBS`."""

    verb: str
    subject: str = ""


Message = Tick | Look | Connect | Disconnect | Answered | Saved | Order
