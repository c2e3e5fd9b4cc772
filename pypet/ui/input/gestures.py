"""Pointer samples and keys in the room, as named gestures and a hand on the pet."""

from collections import deque
from dataclasses import dataclass, field
from math import dist

from pypet.app import messages as m
from pypet.app.session import Session
from pypet.art.display import Display
from pypet.art.raster.frame import HEIGHT, WIDTH
from pypet.content.furniture import completed
from pypet.content.room import spot_at
from pypet.sim import friends
from pypet.sim.furnishing import is_tappable

GESTURE_KEYS: dict[str, str] = {
    "Enter": "pat",
    "Space": "pat",
    "s": "stroked",
    "p": "poked",
    "h": "hovered",
    "x": "shaken",
    "u": "use",
    "ArrowUp": "carried",
    "ArrowDown": "dropped",
    "ArrowLeft": "called",
    "ArrowRight": "called",
}

Point = tuple[float, float]

# Distances are LCD pixels.
_MARGIN, _TAP_SLOP = 3, 5
_JAB_GAP_MS, _PATS_BEFORE_POKES = 190, 3
_STROKE_LENGTH, _STROKE_GAP_MS = 22, 700
_LIFT, _PULL, _HOLD_MS = 9, 10, 500
_CARRY_MS, _DROP_HEIGHT = 1100, 14
_SWING, _SWINGS, _SWINGS_WITHIN_MS = 7, 4, 800
_HOVER_REACH, _HOVER_MS = 12, 700
_KEY_STRIDE, _KEY_LIFT = 28, 26


@dataclass
class _Press:
    """From a finger's landing to its lifting."""

    start: Point
    since_ms: int
    on_pet: bool
    at: Point
    wandered: bool = False
    rubbed: float = 0.0
    stroked_at_ms: int | None = None
    carried_at_ms: int | None = None
    remarked: bool = False
    far: Point = (0, 0)
    """The far end of the present swing, which runs along `heading`."""
    heading: Point = (0, 0)
    turns: deque[int] = field(default_factory=lambda: deque(maxlen=_SWINGS))


def messages_for(
    session: Session, gesture: str, x: float = WIDTH / 2, y: float = HEIGHT
) -> list[m.Message]:
    """What the app is told of a gesture: nothing, where it could only refuse."""
    if gesture == "pat guest":
        return [m.PatGuest()] if friends.guest(session.home) else []
    if session.home.egg:
        return [] if gesture in ("hovered", "called", "dropped", "use") else [m.WarmEgg()]
    if not (session.home.living and session.brains.awake) or session.game or session.home.outing:
        return []
    asleep = session.home.living.asleep
    if gesture == "use":
        return [] if asleep else [m.UsePiece()]
    tapped = completed(session.home.room.layout).get(spot_at(x, y), "")
    if gesture == "called" and is_tappable(tapped) and not asleep:
        return [m.UsePiece(tapped)]
    return [m.Pat() if gesture == "pat" else m.Gesture(gesture, round(x))]


class Hand:
    """Moves the pet at once, and returns the name of any gesture just completed, or ""."""

    def __init__(self, display: Display) -> None:
        self.x, self.y = WIDTH / 2, float(HEIGHT)
        """Where the latest gesture was."""
        self._display = display
        self._press: _Press | None = None
        self._hover_at_ms: int | None = None
        self._hovering = False
        self._tapped_at_ms = self._jabs = 0
        self._lifted_by_key = False

    def pointer(self, phase: str, at: Point, now_ms: int, *, portable: bool) -> str:
        """`portable` is whether there is a pet, since an egg stays in its nest."""
        press, (self.x, self.y) = self._press, at
        self._display.renderer.look_at(*at, now_ms)
        if phase == "down":
            self.let_go(now_ms)
            self._press = _Press(at, now_ms, self._within(at, _MARGIN), at)
        elif press is None:
            self._hover(at, now_ms)
        elif phase == "move":
            return self._move(press, at, now_ms, portable)
        else:
            self.let_go(now_ms)
            return self._lift(press, at, now_ms) if phase == "up" else ""
        return ""

    def wait(self, now_ms: int, *, portable: bool) -> str:
        """Some gestures are a matter of keeping still."""
        press = self._press
        if press is None:
            if self._hover_at_ms is not None and now_ms >= self._hover_at_ms:
                self._hover_at_ms = None
                return "hovered"
        elif press.carried_at_ms is None:
            held = press.on_pet and not press.wandered and now_ms - press.since_ms >= _HOLD_MS
            if held and portable:
                self._pick_up(press, now_ms)
                self._display.renderer.drag(press.at[0], press.at[1] - _TAP_SLOP)
        elif not press.remarked:
            swinging = len(press.turns) > 1 and now_ms - press.turns[-2] <= _SWINGS_WITHIN_MS
            press.remarked = now_ms - press.carried_at_ms >= _CARRY_MS and not swinging
            return "carried" if press.remarked else ""
        return ""

    def key(self, key: str, now_ms: int) -> str:
        """One of `GESTURE_KEYS`. A lifted pet stays up until it is dropped or touched."""
        gesture, renderer = GESTURE_KEYS[key], self._display.renderer
        left, _, right, _ = renderer.pet_box()
        self.x = (left + right) / 2 + {"ArrowLeft": -1, "ArrowRight": 1}.get(key, 0) * _KEY_STRIDE
        self.y, lifted = HEIGHT, self._lifted_by_key
        if gesture == "carried" and not lifted:
            renderer.grab(self.x, HEIGHT)
            renderer.drag(self.x, HEIGHT - _KEY_LIFT)
            self._lifted_by_key = True
        elif gesture == "called" and lifted:
            renderer.drag(self.x, HEIGHT - _KEY_LIFT)
            return "carried"
        elif gesture not in ("carried", "shaken"):
            self.let_go(now_ms)
        return "" if gesture == "dropped" and not lifted else gesture

    def let_go(self, now_ms: int) -> None:
        self._display.renderer.release(now_ms)
        self._press = self._hover_at_ms = None
        self._lifted_by_key = False

    def _within(self, at: Point, margin: int) -> bool:
        left, top, right, bottom = self._display.renderer.pet_box()
        return left - margin <= at[0] < right + margin and top - margin <= at[1] < bottom + margin

    def _hover(self, at: Point, now_ms: int) -> None:
        _, top, _, bottom = self._display.renderer.pet_box()
        near = self._within(at, _HOVER_REACH) and at[1] < (top + bottom) / 2
        if near != self._hovering:
            self._hovering, self._hover_at_ms = near, now_ms + _HOVER_MS if near else None

    def _move(self, press: _Press, at: Point, now_ms: int, portable: bool) -> str:
        press.rubbed += dist(press.at, at)
        press.at = at
        press.wandered |= dist(press.start, at) > _TAP_SLOP
        if press.carried_at_ms is None and press.on_pet and portable:
            across, up = abs(at[0] - press.start[0]), press.start[1] - at[1]
            lifted = up >= max(_LIFT, across) or not self._within(at, _PULL)
            if lifted and press.stroked_at_ms is None:
                self._pick_up(press, now_ms)
        if press.carried_at_ms is not None:
            self._display.renderer.drag(*at)
            return self._swing(press, at, now_ms)
        if not self._within(at, _PULL if press.on_pet else _MARGIN):
            press.rubbed = 0
        rested = press.stroked_at_ms is None or now_ms - press.stroked_at_ms >= _STROKE_GAP_MS
        if press.wandered and press.rubbed >= _STROKE_LENGTH and rested:
            # A straight pull may yet become a carry; a stroke is known by its turning back.
            if press.on_pet and press.rubbed < 1.3 * dist(press.start, at):
                return ""
            press.rubbed, press.stroked_at_ms = 0, now_ms
            return "stroked"
        return ""

    def _pick_up(self, press: _Press, now_ms: int) -> None:
        press.carried_at_ms, press.far = now_ms, press.start
        self._display.renderer.grab(*press.start)

    def _swing(self, press: _Press, at: Point, now_ms: int) -> str:
        moved = (at[0] - press.far[0], at[1] - press.far[1])
        if moved[0] * press.heading[0] + moved[1] * press.heading[1] > 0:
            press.far = at
        elif dist(press.far, at) >= _SWING:
            press.far, press.heading = at, moved
            press.turns.append(now_ms)
            if len(press.turns) == _SWINGS and now_ms - press.turns[0] <= _SWINGS_WITHIN_MS:
                press.turns.clear()
                press.remarked = True
                return "shaken"
        return ""

    def _lift(self, press: _Press, at: Point, now_ms: int) -> str:
        if press.carried_at_ms is not None and press.wandered:
            return "dropped" if press.start[1] - at[1] >= _DROP_HEIGHT else ""
        if press.wandered:
            return "stroked" if press.on_pet and press.stroked_at_ms is None else ""
        if not press.on_pet:
            left, top, right, bottom = self._display.renderer.guest_box() or (0, 0, 0, 0)
            return "pat guest" if left <= at[0] < right and top <= at[1] < bottom else "called"
        quick = 0 <= now_ms - self._tapped_at_ms <= _JAB_GAP_MS
        self._tapped_at_ms, self._jabs = now_ms, self._jabs + 1 if quick else 1
        return "poked" if self._jabs > _PATS_BEFORE_POKES else "pat"
