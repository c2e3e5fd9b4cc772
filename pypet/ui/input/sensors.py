"""The device's motion as a shake, and its lean as a tilt."""

from collections import deque
from math import copysign, dist

SAMPLES_PER_SECOND = 20

_FULL_TILT_DEGREES = 20
_JOLT = 13.0  # metres a second, a second, between one sample and the next
_JOLTS, _WITHIN_MS, _REST_MS = 3, 700, 1200


def tilt_of(degrees: float) -> float:
    """1 is a comfortable lean to the right."""
    return degrees / _FULL_TILT_DEGREES


def slope(tilt: float) -> float:
    """How much the room's floor slopes. Nobody holds a phone quite level, so a little is none."""
    return copysign(min(1, max(0, abs(tilt) - 0.5)), tilt)


class Shaker:
    """One bump, such as putting the phone down, is not a shake."""

    def __init__(self) -> None:
        self._force: tuple[float, float, float] | None = None
        self._jolts: deque[int] = deque(maxlen=_JOLTS)
        self._resting = range(0)

    def shaken(self, force: tuple[float, float, float], now_ms: int) -> bool:
        before, self._force = self._force, force
        if before is None or dist(before, force) < _JOLT or now_ms in self._resting:
            return False
        self._jolts.append(now_ms)
        if len(self._jolts) < _JOLTS or now_ms - self._jolts[0] > _WITHIN_MS:
            return False
        self._jolts.clear()
        self._resting = range(now_ms, now_ms + _REST_MS)
        return True
