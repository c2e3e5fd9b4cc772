"""A game's pads and keys, and how each press becomes a message."""

from typing import TYPE_CHECKING, NamedTuple

from pypet.app import messages as m
from pypet.app.session import Session
from pypet.art.raster.frame import WIDTH
from pypet.content.games import ECHO_PADS

if TYPE_CHECKING:
    from pypet.games import Game

LEAVE_KEY = "Escape"


class Pad(NamedTuple):
    """`name` is one of the game's buttons."""

    name: str
    label: str
    glyph: str


PADS: dict[str, tuple[Pad, ...]] = {
    "catch": (Pad("left", "move left", "←"), Pad("right", "move right", "→")),
    "echo": tuple(
        Pad(name, f"{name} pad", glyph) for name, glyph in zip(ECHO_PADS, "←↓↑→", strict=True)
    ),
    "hop": (Pad("duck", "duck", "↓"), Pad("jump", "jump", "↑")),
}


class Hint(NamedTuple):
    by_touch: str
    by_keys: str


HINTS: dict[str, Hint] = {
    "catch": Hint(
        "Catch stars, dodge ghosts. Drag on the screen, or hold a pad.",
        "Catch stars, dodge ghosts. Hold the ← or → key, or drag with the mouse.",
    ),
    "echo": Hint(
        "Listen, then tap it back on the pads.",
        "Listen, then play it back with the arrow keys, 1 to 4, or the mouse.",
    ),
    "hop": Hint(
        "Tap the right pad to jump the prickles. Hold the left to duck the birds.",
        "Jump the prickles with the ↑ key or Space. Hold ↓ to duck the birds.",
    ),
}

_LEFT, _DOWN, _UP, _RIGHT = (
    ("ArrowLeft", "a"),
    ("ArrowDown", "s"),
    ("ArrowUp", "w"),
    ("ArrowRight", "d"),
)


def _keys(**keys_by_button: tuple[str, ...]) -> dict[str, str]:
    return {key: button for button, keys in keys_by_button.items() for key in keys}


KEYS: dict[str, dict[str, str]] = {
    "catch": _keys(left=_LEFT, right=_RIGHT),
    "echo": _keys(red=(*_LEFT, "1"), yellow=(*_DOWN, "2"), green=(*_UP, "3"), blue=(*_RIGHT, "4")),
    "hop": _keys(jump=(*_UP, "Space"), duck=_DOWN),
}


def keys_for(session: Session) -> tuple[str, ...]:
    """The keys that must not scroll the page just now: in a game, near misses too."""
    if session.game is None:
        return ()
    scrolling = ("ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight", "Space")
    return tuple(dict.fromkeys((*KEYS[session.game.name], *scrolling, LEAVE_KEY)))


def from_key(game: str, key: str, down: bool) -> list[m.Message]:
    if key == LEAVE_KEY:
        return [m.LeaveGame()] if down else []
    return from_hold(KEYS[game][key], key, down) if key in KEYS[game] else []


def from_hold(button: str, source: str, down: bool) -> list[m.Message]:
    return [m.GamePress(button, source) if down else m.GameRelease(source)]


def from_pointer(game: "Game", phase: str, finger: int, x: float) -> list[m.Message]:
    """In Catch the pet follows the newest finger. Elsewhere the LCD is the pads, side by side."""
    source = f"lcd:{finger}"
    if phase in ("up", "cancel"):
        return [m.GameRelease(source)]
    if game.name == "catch":
        if phase == "down":
            return [m.GameAim(x), m.GamePress("follow", source)]
        following = [held_by for held_by, button in game.held.items() if button == "follow"]
        return [m.GameAim(x)] if following[-1:] == [source] else []
    pads = PADS[game.name]
    column = min(max(int(x * len(pads) / WIDTH), 0), len(pads) - 1)
    return [m.GamePress(pads[column].name, source)] if phase == "down" else []
