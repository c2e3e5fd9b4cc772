"""A body's measurements in one pose, on the canvas that it is drawn on."""

from typing import NamedTuple

from pypet.art.creature.pose import Look, Pose
from pypet.content.bodies import (
    BODIES,
    DEFAULT_FORM,
    ELDER_LEGS,
    ELDER_STOOP,
    GROWTH_SPAN,
    PLUMP_SPAN,
    Body,
)

CANVAS_WIDTH, CANVAS_HEIGHT = 73, 64
MIDDLE, GROUND = 36, 60

SMALL_SCALE = 0.76
_WIDEST = 0.6  # how far down the body it is widest

# Where a hand is from its shoulder: pixels outwards and down.
HANDS: dict[str, tuple[float, float]] = {
    "down": (2, 2),
    "out": (4, -1),
    "up": (4, -5),
    "wave": (5, -3),
    "hug": (-6, 2),
    "cheek": (-3, 1),
}


class Figure(NamedTuple):
    body: Body
    scale: float
    top: int
    halves: tuple[int, ...]  # for each row, pixels on either side of the middle one
    lean: int

    @property
    def height(self) -> int:
        return len(self.halves)

    @property
    def bottom(self) -> int:
        return self.top + len(self.halves)

    def row(self, share: float) -> int:
        """The row `share` of the way down the body."""
        return self.top + round(share * (self.height - 1))

    def middle(self, y: int) -> int:
        return MIDDLE + round(self.lean * min(1, (self.bottom - y) / self.height))

    def half(self, y: int) -> int:
        return self.halves[min(max(y - self.top, 0), self.height - 1)]

    def scalp(self, dx: int) -> int:
        """The top row of the head, `dx` pixels from its middle."""
        reach = min(abs(dx), max(self.halves))
        return self.top + next(y for y, half in enumerate(self.halves) if half >= reach)


def body_of(stage: str, form: str) -> Body:
    return BODIES[stage] if stage in BODIES else BODIES[form or DEFAULT_FORM]


def _half_width(share: float, radius: float, dome: float) -> int:
    upper = share < _WIDEST
    along = 1 - share / _WIDEST if upper else (share - _WIDEST) / (1 - _WIDEST)
    power = dome if upper else 2.9
    return int(radius * (1 - along**power) ** (1 / power) + 0.2)


def measure(look: Look, pose: Pose) -> Figure:
    body = body_of(look.stage, look.form)
    scale = SMALL_SCALE if look.small else 1.0
    size = scale * (1 + GROWTH_SPAN * (look.growth - 0.5))
    stoop = ELDER_STOOP if look.stage == "elder" else 1
    height = max(11, round(body.height * size * stoop) - pose.squash)
    radius = max(9.5, body.radius * size * (1 + PLUMP_SPAN * look.plump)) + pose.squash * 0.5
    halves = tuple(
        _half_width((y + 0.6) / (height + 0.1), radius, body.dome) for y in range(height)
    )
    legs = 0 if pose.sit or pose.squash > 3 else round(body.legs * scale)
    if look.stage == "elder":
        legs = min(legs, ELDER_LEGS)
    return Figure(body, scale, GROUND - 1 - legs - height, halves, pose.lean)
