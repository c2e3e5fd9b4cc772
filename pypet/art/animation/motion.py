"""Where a pet is: on the floor, carried, falling or sliding."""

from pypet.art.raster.frame import WIDTH
from pypet.content.room import ANCHORS, Point

MARGIN = 18
FLOOR = ANCHORS["rug"][1]  # the row that a pet walks along
_CEILING = 50
_GRAVITY = 520.0  # pixels a second, a second
_BOUNCE = 0.42
_SETTLE_SPEED = 45.0
_SQUASH_MS = 130
_TILT_REACH, _TILT_SPEED = 14, 40
_TICK_MS = 8
_LONGEST_FALL_MS = 3000


def within_walls(x: float) -> float:
    return min(max(x, MARGIN), WIDTH - MARGIN)


class Motion:
    """`ground` is the floor row under the pet, and `lift` its height above that."""

    def __init__(self, home: Point) -> None:
        self.home = home
        self.reach = WIDTH  # how far to the right it strolls
        self.x, self.ground = float(home[0]), float(home[1])
        self.lift = 0.0
        self.swing = 0.0  # how far a carried body trails the hand
        self.slide = 0.0
        self.squash = 0
        self.tilt = 0.0
        self._rise = 0.0
        self._squash_ms = 0
        self._hold: tuple[float, float] | None = None

    @property
    def carried(self) -> bool:
        return self._hold is not None

    @property
    def airborne(self) -> bool:
        return self.carried or self.lift > 0 or self._rise > 0 or self.squash > 0

    @property
    def sliding(self) -> bool:
        return self.slide != self.tilt * _TILT_REACH

    def feet(self) -> tuple[int, int]:
        x = self.x
        if MARGIN <= x <= WIDTH - MARGIN and self.ground == FLOOR and not self.carried:
            x = within_walls(x + self.slide)
        return round(x), round(self.ground - self.lift)

    def put(self, at: Point) -> None:
        self.x, self.ground = at
        self.lift, self._rise, self.squash, self._hold = 0.0, 0.0, 0, None

    def grab(self, x: float, y: float) -> None:
        feet_x, feet_y = self.feet()
        self.x, self.ground, self.lift = within_walls(feet_x), FLOOR, FLOOR - feet_y
        self._hold, self._rise, self.squash = (self.x - x, feet_y - y), 0.0, 0

    def drag(self, x: float, y: float) -> None:
        if self._hold:
            to = within_walls(x + self._hold[0])
            self.swing = min(max(self.swing + (to - self.x) * 0.6, -4), 4)
            self.x = to
            self.lift = min(max(self.ground - y - self._hold[1], 0), _CEILING)

    def release(self) -> None:
        if self._hold:
            self._hold, self.slide = None, 0.0

    def advance(self, elapsed_ms: int) -> bool:
        """Returns whether it has just hit the floor."""
        self.swing *= 0.5 ** (elapsed_ms / 110)
        gap, most = self.tilt * _TILT_REACH - self.slide, _TILT_SPEED * elapsed_ms / 1000
        if abs(gap) <= most:
            self.slide = self.tilt * _TILT_REACH
        else:
            self.slide += most if gap > 0 else -most
        landed, left_ms = False, min(elapsed_ms, _LONGEST_FALL_MS)
        while left_ms > 0 and self.airborne and not self.carried:
            landed |= self._fall(min(left_ms, _TICK_MS))
            left_ms -= _TICK_MS
        return landed and self.airborne

    def _fall(self, ms: int) -> bool:
        if self.squash:
            self._squash_ms -= ms
            self.squash = self.squash if self._squash_ms > 0 else 0
            return False
        self._rise -= _GRAVITY * ms / 1000
        self.lift += self._rise * ms / 1000
        if self.lift > 0:
            return False
        speed = -self._rise
        self.lift, self._rise = 0.0, speed * _BOUNCE if speed > 2 * _SETTLE_SPEED else 0.0
        self.squash, self._squash_ms = min(6, 1 + int(speed / 36)), _SQUASH_MS
        return speed > _SETTLE_SPEED
