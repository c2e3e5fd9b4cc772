"""Everything a host can tell the app."""

from collections.abc import Mapping
from dataclasses import dataclass

from pypet.app.values import value
from pypet.brain.prompt import PROMPT_VERSION


class Message:
    """Something that happened in the host."""


class OwnerAction(Message):
    """Something that the owner did on purpose."""


# The page.


@dataclass(frozen=True)
class Hardware:
    """What the browser tells of the device. None is for what it keeps to itself."""

    memory_gb: float | None = None
    cores: int | None = None
    ios: bool = False
    handheld: bool = False
    screen_px: int = 0
    """The screen's shorter side."""
    tells_network: bool = False
    """Whether mobile data can be told from Wi-Fi."""


@value
class Open(Message):
    """The first message. `stored` holds whichever of `autosave.KEYS` the host has."""

    stored: Mapping[str, str]
    metered: bool = False
    crashed: str = ""
    """The id of the brain that was loading or thinking when the last visit died."""
    hardware: Hardware = Hardware()


class Tick(Message):
    """Sent about once a second."""


class Presence(Message):
    """The owner is using the page, though not in a way that the pet would notice."""


@value
class Visibility(Message):
    visible: bool


@value
class Stored(Message):
    """How a `Store` effect went. `failure` is empty if it worked."""

    key: str
    failure: str = ""


@value
class Connection(Message):
    """The device moved to or from mobile data."""

    metered: bool


@value
class Battery(Message):
    charging: bool
    level: float


# The brain.


@dataclass(frozen=True)
class BrainInfo:
    kind: str
    id: str
    bytes: int
    prompt_version: int = PROMPT_VERSION


@value
class BrainsSurveyed(Message):
    offered: tuple[BrainInfo, ...]
    stored: tuple[BrainInfo, ...]
    quota: int | None = None
    """How many bytes the browser lets this site store."""


@value
class DownloadProgress(Message):
    id: str
    done: int
    total: int


@value
class Downloaded(Message):
    id: str


@value
class DownloadFailed(Message):
    id: str
    cause: str


@value
class BrainReady(Message):
    id: str


@value
class BrainFailed(Message):
    detail: str


@value
class Words(Message):
    """The reply so far."""

    id: int
    text: str


@value
class Replied(Message):
    id: int
    text: str


@value
class GetBrain(OwnerAction):
    """Fetch and use this kind of brain, however slow. With "ask", the one that suits the device."""

    kind: str


@value
class AllowDownload(OwnerAction):
    """A yes to the app's own offer of a brain. It may still step down from it."""

    kind: str


class RetryBrain(OwnerAction):
    """Try again after a failed download or load."""


class DeleteBrains(OwnerAction):
    """Remove every stored brain. The pet stays."""


# A life.


class GetEgg(OwnerAction):
    """Lay the first egg, or the next generation's once a pet has gone."""


class WarmEgg(OwnerAction):
    """The egg was touched or shaken."""


@value
class Hatch(OwnerAction):
    name: str
    owner: str = ""
    whole_life: bool = False
    colour: str = ""
    """With none, the egg decides."""
    takes_after: str = ""
    """The id of a friend."""


@value
class RenamePet(OwnerAction):
    name: str


class SendOff(OwnerAction):
    """Let a grown pet leave on its journey."""


# Care and talk.


@value
class Say(OwnerAction):
    text: str


@value
class Typing(OwnerAction):
    """The draft in the message box, so that the brain can read ahead."""

    text: str


@value
class Choosing(OwnerAction):
    """Which of `content.events.OFFERS` is about to be made, if any. The brain reads ahead."""

    offer: str


@value
class Offer(OwnerAction):
    """A food, a treat, "bath", "medicine" or a game."""

    item: str


@value
class StartTalkGame(OwnerAction):
    """One of "spy", "riddle", "rather" and "quiz"."""

    name: str


class Pat(OwnerAction):
    """A pat, by button or on the pet."""


class Sweep(OwnerAction):
    """Clean up the poop."""


class SwitchLights(OwnerAction):
    """Toggle the lights."""


@value
class Gesture(OwnerAction):
    """One of `content.events.GESTURE_CUES`, and where on the LCD it happened."""

    name: str
    x: int = 64


@value
class Buy(OwnerAction):
    item: str


@value
class Wear(OwnerAction):
    """Put something on, or with "" take it off."""

    item: str


# The room.


@value
class Place(OwnerAction):
    """Put a piece in a spot, or with none where it fits. A piece of "" empties the spot."""

    piece: str
    spot: str = ""


@value
class Highlight(OwnerAction):
    """Frame a spot to furnish it, or to see a `piece` in it before buying. No spot ends that."""

    spot: str = ""
    piece: str = ""


class RestoreLayout(OwnerAction):
    """Put everything back where it was when the furnishing began."""


@value
class UsePiece(OwnerAction):
    """Send the pet to a piece in the room, or with "" to any."""

    piece: str = ""


# Outings.


@value
class GoOut(OwnerAction):
    """With no `place`, the most promising open one. `length` is "hour" or "day"."""

    place: str = ""
    length: str = "day"


class CallHome(OwnerAction):
    """End an outing now."""


# Friends.


@value
class Meet(OwnerAction):
    """Open a friend's card: a link or its end, with whatever was pasted around it."""

    card: str


@value
class Invite(OwnerAction):
    id: str


class PatGuest(OwnerAction):
    """A pat for the friend who is visiting."""


class SeeOff(OwnerAction):
    """End a friend's visit now."""


@value
class RemoveFriend(OwnerAction):
    id: str


class UndoRemoveFriend(OwnerAction):
    """Put back the friend that was last removed during this visit."""


# Games.


class GameInput(Message):
    """Many arrive each second. Unless one has an effect, nothing but the LCD has changed."""


@value
class GameFrame(GameInput):
    """A game moves only when it is drawn, so it never runs unseen."""

    elapsed_ms: float


@value
class GamePress(GameInput):
    """`source` is the key or finger that holds the button, until its `GameRelease`."""

    button: str
    source: str


@value
class GameRelease(GameInput):
    """With no source, everything is let go."""

    source: str = ""


@value
class GamePause(GameInput):
    """The owner cannot play just now. The game counts down again with its next frame."""


@value
class GameAim(GameInput):
    """Where a finger is on the LCD."""

    x: float


@value
class GameTilt(GameInput):
    """How far the device leans to the right; 1 is enough for full speed."""

    amount: float


class LeaveGame(OwnerAction):
    """Stop the game now."""


# Memories, settings and the save.


@value
class EditMemory(OwnerAction):
    """`index` is its place in `home.memories`. Without a `topic`, it keeps the one it has."""

    index: int
    text: str
    topic: str | None = None
    day: str = ""
    """For a plan or a birthday, a date such as 2027-03-05."""


@value
class ReinstateMemory(OwnerAction):
    """A memory that the pet took as superseded, or as a joke, is still true."""

    index: int


@value
class ForgetMemory(OwnerAction):
    """`index` counts through `home.memories`, and on through the remarks listed after them."""

    index: int


class ForgetRelated(OwnerAction):
    """Also remove the other lines about what was last forgotten."""


class UndoForgetting(OwnerAction):
    """Put back what was last forgotten during this visit."""


@value
class TakeBack(OwnerAction):
    """Undo the saving of a memory, or a new name for the owner, by the id of its event."""

    event_id: int


@value
class Switch(OwnerAction):
    """Set "lively", "sound", "southern", "alerts", "sitter" or "looks_adult"."""

    name: str
    on: bool


@value
class SetBedtime(OwnerAction):
    """The hour, from 0 to 23, at which the pet's night begins."""

    hour: int


@value
class RenameOwner(OwnerAction):
    name: str


@value
class Dismiss(OwnerAction):
    """The owner answered a suggestion: "install", "alerts", "backup" or "teaching"."""

    suggestion: str


class Export(OwnerAction):
    """Download the save, or the raw text of a bad one."""


@value
class Import(OwnerAction):
    """A file's bytes, or pasted text."""

    data: bytes | str


class StartOver(OwnerAction):
    """Set the pet, or a bad save, aside and begin again."""


class Undo(OwnerAction):
    """Bring back the pet that an import or a fresh start replaced."""


@value
class BringBack(OwnerAction):
    """Swap the present pet for one that was set aside."""

    id: str


@value
class ExportSetAside(OwnerAction):
    id: str


class UseSpare(OwnerAction):
    """Replace a bad save with the last good copy."""


# For tools and the debug tab.


@value
class Tweak(OwnerAction):
    """Set `needs`, `sick`, `asleep`, `poop`, `coins` or `age_days` directly."""

    values: Mapping[str, object]


@value
class FastForward(OwnerAction):
    """Let this much extra time pass for the pet."""

    ms: int


class WriteDiary(OwnerAction):
    """Write, or rewrite, today's page now."""
