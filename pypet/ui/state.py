"""What the page remembers for one visit, beside the app's session. None of it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pypet.app.session import Session

Screen = Literal["welcome", "egg", "bad egg", "pet", "game", "gone"]

CHAT_LINES = 60
MEMORIES_SHOWN = 40
TOAST_MS = 5000


@dataclass
class Device:
    """What this browser is, and can do."""

    ios: bool = False
    handheld: bool = False
    touch: bool = False
    """Whether the latest input was a touch."""
    standalone: bool = False
    can_install: bool = False
    can_share: bool = False
    alerts_permission: str = "default"
    periodic_sync: bool = False
    shares_files: bool = False
    motion_on: bool = False
    used_bytes: int | None = None
    persisted: bool = False
    offline_ready: bool = False
    update_ready: bool = False
    checking: bool = False
    report: str = ""
    """What "check this device" last found."""


@dataclass
class Ui:
    suggested_name: str
    device: Device = field(default_factory=Device)
    debug: bool = False
    site: str = ""
    """The address that a card's link starts with."""
    screen: Screen | None = None
    """The screen last shown, to notice when it changes."""
    tab: str = "chat"
    tray: str = ""
    chat_lines: int = CHAT_LINES
    suggest_above: int | None = None
    """The id of the chat line that a suggestion stands above."""
    diary_of: int | None = None
    """An index into the lineage, or None for the present pet."""
    diary_spread: int = 0
    diary_part: str = "pages"
    album_spread: int = 0
    editing: int | None = None
    """The id of the memory being corrected."""
    memory_search: str = ""
    memories_shown: int = MEMORIES_SHOWN
    shows_forgotten: bool = False
    shows_card: bool = False
    shows_all_friends: bool = False
    copying_card: bool = False
    link_refusal: str = ""
    """Why the card in the page's address was not taken."""
    link_to_retry: str = ""
    """That address, if the cause is one that the owner can remove."""
    confirming: str = ""
    errors: dict[str, str] = field(default_factory=dict)
    """The cause of each form's last refusal."""
    toast: str = ""
    toast_until_ms: int = 0
    ticked_at_ms: int = 0
    """When a tick last had the view made again."""
    speed: int = 1


def screen_of(session: Session) -> Screen:
    home = session.home
    if session.storage.bad:
        return "bad egg"
    if home.pet is None:
        return "egg" if home.egg else "welcome"
    if home.pet.fate:
        return "gone"
    return "game" if session.game else "pet"
