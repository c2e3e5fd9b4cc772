"""Hearts, crumbs, dust and sparkles. Each one's place is a function of its age."""

from collections import deque
from math import cos, radians, sin
from random import Random
from typing import NamedTuple

from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import GLOW
from pypet.art.raster.sprite import sprite

MAX_PARTICLES = 32


class Burst(NamedTuple):
    sprites: tuple[str, ...]  # shown in turn over a particle's life
    source: str  # "head", "temple", "mouth", "middle" or "feet"
    number: int = 1
    life_ms: int = 900
    speed: float = 14  # pixels a second
    spread: float = 30  # degrees either side of straight up
    start: float = 0  # pixels from the source, along its path
    gravity: float = 0
    flat: bool = False  # straight out to either side, in place of a fan


_GLINTS = ("twinkle", "small glint", "glint", "small glint", "twinkle")

BURSTS: dict[str, Burst] = {
    "heart": Burst(("small heart",), "temple", speed=20, start=3),
    "hearts": Burst(("small heart",), "middle", 2, 1000, 16, 75, 21),
    "twinkle": Burst(_GLINTS, "temple", life_ms=600, speed=5, start=3),
    "sparkles": Burst(_GLINTS, "middle", 6, 800, 12, 120, 19),
    "note": Burst(("note",), "middle", 1, 900, 14, 70, 22),
    "question": Burst(("question",), "temple", 1, 1500, 2, 0, 4),
    "exclaim": Burst(("exclaim",), "temple", 1, 700, 4, 0, 4),
    "huff": Burst(("huff",), "temple", 1, 1100, 2, 0),
    "tear": Burst(("drop",), "temple", 1, 1200, 0, 0, gravity=12),
    "dust": Burst(("puff", "small puff"), "feet", 2, 380, 16, 0, 11, -40, flat=True),
    "crumbs": Burst(("crumb",), "mouth", 4, 450, 42, 90, 4, 260),
    "bubbles": Burst(("small bubble", "bubble"), "middle", 2, 1300, 14, 100, 15, -14),
    "splash": Burst(("small bubble",), "middle", 4, 450, 60, 90, 12, 220),
    "cure": Burst(("plus",), "middle", 4, 900, 12, 90, 18),
    "shell": Burst(("shard",), "middle", 8, 700, 75, 85, 12, 240),
    "coin": Burst(("coin",), "head", 1, 750, 80, 0, 8, 190),
    "bolt": Burst(("bolt",), "middle", 2, 400, 24, 110, 18),
}


class Particle(NamedTuple):
    burst: Burst
    born_ms: int
    x: float
    y: float
    across: float
    up: float


class Particles:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._live: deque[Particle] = deque(maxlen=MAX_PARTICLES)
        self._clock_ms = 0

    def advance(self, elapsed_ms: int) -> None:
        self._clock_ms += elapsed_ms

    def emit(self, name: str, sources: dict[str, tuple[int, int]]) -> None:
        burst = BURSTS[name]
        for i in range(burst.number):
            # One to each slice of the fan, so that a burst never clumps.
            within = self._dice.uniform(0.15, 0.85)
            angle = radians(burst.spread * (2 * (i + within) / burst.number - 1))
            if burst.flat:
                angle = radians(90 if i % 2 else -90)
            self._live.append(
                Particle(burst, self._clock_ms, *sources[burst.source], sin(angle), cos(angle))
            )

    def alive(self) -> bool:
        return any(self._clock_ms - p.born_ms < p.burst.life_ms for p in self._live)

    def draw(self, frame: Frame, still: bool) -> None:
        """With `still`, each stays in one place for its life."""
        for burst, born_ms, x, y, across, up in self._live:
            if self._clock_ms - born_ms < burst.life_ms:
                age_ms = burst.life_ms // 3 if still else self._clock_ms - born_ms
                seconds = age_ms / 1000
                out = burst.start + burst.speed * seconds
                fall = burst.gravity * seconds**2 / 2
                shown = sprite(burst.sprites[age_ms * len(burst.sprites) // burst.life_ms])
                frame.centre(shown, round(x + across * out), round(y - up * out + fall), bank=GLOW)
