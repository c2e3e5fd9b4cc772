"""Catch: twenty seconds of falling stars, and ghosts to stay out from under."""

from dataclasses import dataclass

from pypet.content import games
from pypet.games.game import STEP_SECONDS, Game, Player, ramp
from pypet.sim import dice

_TOP_Y = -6
_STRIDE = games.CATCH_SPEED * STEP_SECONDS


@dataclass(slots=True)
class Faller:
    kind: str
    x: float
    y: float
    speed: float


class Catch(Game):
    """While "follow" is the newest held button, the pet runs towards `aim`."""

    name = "catch"
    buttons = ("left", "right", "follow")

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, seed)
        self.x = self.aim = self._last_x = sum(games.CATCH_WALLS) / 2
        self.heading = 0
        self.fallers: list[Faller] = []
        self.streak = 0
        self._dropped = 0
        self._drop_at_ms = 0.0
        self._tilt = self._level = 0.0
        self._tilt_from_ms = 0

    @property
    def left_ms(self) -> int:
        return games.CATCH_MS - self.played_ms

    def tilt(self, amount: float) -> None:
        """1 is full speed to the right. However it is held in the countdown counts as level."""
        if self.phase == "ready":
            self._level = amount
        lean = amount - self._level
        self._tilt = min(max(lean, -1), 1) if abs(lean) >= games.CATCH_TILT_SLACK else 0.0

    def _step(self) -> None:
        self._run()
        if self.played_ms >= self._drop_at_ms:
            self._drop()
        self.fallers = [faller for faller in self.fallers if self._falls_on(faller)]
        if self.left_ms <= 0:
            self.heading = 0
            self._end(won=self.score > 0)
        elif self.left_ms <= 3000 and self.left_ms % 1000 == 0:
            self._mark("hurry")

    def _run(self) -> None:
        button = self.newest
        if button:
            self._tilt_from_ms = self.played_ms + games.CATCH_TILT_REST_MS
        if button == "follow":
            move = min(max(self.aim - self.x, -_STRIDE), _STRIDE)
        elif button:
            move = _STRIDE if button == "right" else -_STRIDE
        else:
            move = _STRIDE * self._tilt if self.played_ms >= self._tilt_from_ms else 0
        left, right = games.CATCH_WALLS
        before, self.x = self.x, min(max(self.x + move, left), right)
        self.heading = (self.x > before) - (self.x < before)

    def _drop(self) -> None:
        share = self.played_ms / games.CATCH_MS
        self._drop_at_ms += ramp(games.CATCH_GAP_MS, share)
        self._dropped += 1
        speed = ramp(games.CATCH_FALL_SPEED, share)
        if (games.CATCH_RIM_Y[1] - _TOP_Y) / speed * 1000 > self.left_ms:
            return
        spread, (left, right) = ramp(games.CATCH_SPREAD, share), games.CATCH_WALLS
        within = max(left, self._last_x - spread), min(right, self._last_x + spread)
        self._last_x = dice.between(within, self.seed, "x", self._dropped)
        ghost = dice.roll(self.seed, "ghost", self._dropped) < games.CATCH_GHOST_CHANCE
        self.fallers.append(Faller("ghost" if ghost else "star", self._last_x, _TOP_Y, speed))

    def _falls_on(self, faller: Faller) -> bool:
        faller.y += faller.speed * STEP_SECONDS
        top, bottom = games.CATCH_RIM_Y
        star = faller.kind == "star"
        if top <= faller.y <= bottom and abs(faller.x - self.x) <= games.CATCH_REACH[faller.kind]:
            self.score = max(0, self.score + (1 if star else -1))
            self.streak = self.streak + 1 if star else 0
            self._mark(faller.kind, faller.x, faller.y, self.streak)
            return False
        if faller.y < games.FLOOR_Y:
            return True
        if star:
            self.streak = 0
        self._mark("landed", faller.x, faller.y)
        return False
