"""The LCD and the buzzer on the page: frames and sounds out; pointer, keys and sensors in."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pypet.app import messages as m
from pypet.app.door import App
from pypet.app.effects import Cue
from pypet.art.display import ROOM_FPS, Display
from pypet.art.raster.frame import Picture
from pypet.art.sound import Buzzer
from pypet.content.room import spot_at
from pypet.ui.input import controls, sensors
from pypet.ui.input.gestures import GESTURE_KEYS, Hand, messages_for
from pypet.ui.visit import ShellEvent

if TYPE_CHECKING:
    from pypet.web.shell import Shell


class Lcd:
    """`send` gets a `GameInput` each frame of a game, and need not render unless it had effects."""

    def __init__(self, shell: "Shell", app: App, send: Callable[[m.Message], object]) -> None:
        facts = shell.facts()
        self._shell, self._app, self._send = shell, app, send
        self._display = Display(app.session.seed, reduced_motion=facts.reduced_motion)
        self._hand, self._shaker, self._buzzer = Hand(self._display), sensors.Shaker(), Buzzer()
        self._shown: Picture | None = None
        self._game_frame_ms: float | None = None
        self._fps = 0
        self._pace(ROOM_FPS)
        self._has_focus = False
        self._finger: int | None = None
        """The first finger down in the room. A second one, or a palm, leaves its gesture alone."""
        self._owner_elsewhere = False
        """Whether the keys are going to a text field or another window, so a game must wait."""

    def handle(self, event: ShellEvent) -> bool:
        """Returns whether nobody else needs the event."""
        now = event["now"]
        if event["type"] in ("pointer", "key") or (
            event["type"] == "tilt" and sensors.slope(sensors.tilt_of(event["x"]))
        ):
            self._display.handled_at_ms = now
        if event["type"] in ("do", "hold", "key") or event.get("phase") == "down":
            self._owner_elsewhere = False
        match event["type"]:
            case "frame":
                self._frame(event["t"], now)
            case "pointer":
                self._pointer(event, now)
            case "key":
                return self._key(event["key"], event["down"], now)
            case "hold":
                self._tell(controls.from_hold(event["name"], event["source"], event["down"]))
            case "tilt":
                self._tilt(sensors.tilt_of(event["x"]))
            case "motion":
                if self._shaker.shaken((event["x"], event["y"], event["z"]), now):
                    self._gesture("shaken", now)
            case "focus":
                self._focus_moved(event["on"], now)
            case "blur":
                self._owner_elsewhere = True
                self._interrupt(now)
            case "visibility" | "pagehide":
                self._interrupt(now)
                return False
            case "reduced_motion":
                self._display.reduced_motion = event["reduced"]
                return False
            case _:
                return False
        return True

    def cue(self, cue: Cue) -> None:
        session = self._app.session
        self._display.cue(cue, session.now)
        self._pace(self._display.fps(session, session.now))
        audible = session.home.settings.sound and session.visible
        if audible and (
            notes := self._buzzer.sound(cue.name, cue.arg, session.home.pet, session.now)
        ):
            self._shell.play(notes)

    def picture(self) -> Picture:
        """What the LCD shows."""
        return self._shown or self._display.draw(self._app.session, self._app.session.now)

    def _focus_moved(self, on: str, now: int) -> None:
        self._has_focus, self._owner_elsewhere = on == "lcd", on == "field"
        if not self._has_focus and self._finger is None:
            self._hand.let_go(now)

    def _interrupt(self, now: int) -> None:
        self._hand.let_go(now)
        self._finger = self._game_frame_ms = None
        self._tell([m.GamePause()] if self._app.session.game else [])

    def _frame(self, frame_ms: float, now: int) -> None:
        session = self._app.session
        before, self._game_frame_ms = self._game_frame_ms, frame_ms if session.game else None
        if not session.game:
            self._gesture(self._hand.wait(now, portable=bool(session.home.living)), now)
        elif before is None:
            self._hand.let_go(now)
        elif self._owner_elsewhere and not session.game.ended:
            self._send(m.GamePause())
        else:
            self._send(m.GameFrame(frame_ms - before))
        picture = self._display.draw(session, now)
        if picture != self._shown:
            self._shown = picture
            self._shell.blit(*picture)
        self._pace(self._display.fps(session, now))

    def _pointer(self, event: ShellEvent, now: int) -> None:
        session, phase, at = self._app.session, event["phase"], (event["x"], event["y"])
        finger, first = event["finger"], self._finger
        if phase == "down" and first is None:
            self._finger = finger
        elif phase in ("up", "cancel") and finger == first:
            self._finger = None
        if session.game:
            self._tell(controls.from_pointer(session.game, phase, finger, at[0]))
        elif session.preview and not session.preview.piece:
            if phase == "down" and (spot := spot_at(*at)):
                self._send(m.Highlight(spot))
        elif first in (None, finger):
            portable = bool(session.home.living)
            self._gesture(self._hand.pointer(phase, at, now, portable=portable), now)
            self._pace(self._display.fps(session, now))

    def _key(self, key: str, down: bool, now: int) -> bool:
        if game := self._app.session.game:
            messages = controls.from_key(game.name, key, down)
            self._tell(messages)
            return bool(messages)
        if not (down and key in GESTURE_KEYS and self._has_focus):
            return False
        self._gesture(self._hand.key(key, now), now)
        return True

    def _tilt(self, amount: float) -> None:
        if self._app.session.game:
            self._send(m.GameTilt(amount))
        else:
            self._display.renderer.tilt(
                0 if self._display.reduced_motion else sensors.slope(amount)
            )

    def _gesture(self, gesture: str, now: int) -> None:
        hand = self._hand
        messages = messages_for(self._app.session, gesture, hand.x, hand.y) if gesture else []
        self._tell(messages)
        if gesture == "pat" and not messages and self._app.session.home.living:
            self._display.cue(Cue("pat"), now)  # a dozing pet still stirs

    def _tell(self, messages: Iterable[m.Message]) -> None:
        for message in messages:
            self._send(message)

    def _pace(self, fps: int) -> None:
        if fps != self._fps:
            self._fps = fps
            self._shell.set_fps(fps)
