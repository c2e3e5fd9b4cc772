"""Hop: a run home, over prickles and under birds, with stars on the way."""

from dataclasses import dataclass
from math import sqrt

from pypet.content import games
from pypet.games.game import STEP_SECONDS, Game, Player, ramp
from pypet.sim import dice

_RUN_UP = 150
_STAR_ABOVE_FEET = 22
_LOW_STAR = 7
_KINDS = ("prickles", "birds")


@dataclass(slots=True)
class Hazard:
    """`x` is how far along the course it is."""

    kind: str
    x: float
    star_lift: int | None
    """How high the feet must be to take its star, while it has one."""
    count: int = 1
    struck: bool = False

    @property
    def reach(self) -> float:
        return games.HOP_REACH + games.HOP_PRICKLES_WIDTH * (self.count - 1) / 2

    @property
    def star_y(self) -> int:
        return games.FLOOR_Y - (self.star_lift + _STAR_ABOVE_FEET if self.star_lift else _LOW_STAR)

    def has_star_for(self, lift: float) -> bool:
        return self.star_lift is not None and lift >= self.star_lift


def jump_height(grams: float) -> float:
    light, heavy = games.HOP_GRAMS
    return ramp(games.HOP_HEIGHT, (grams - light) / (heavy - light))


def course_of(seed: int) -> list[Hazard]:
    """It opens with one of each kind, never has three alike, and gives every second one a star."""
    course: list[Hazard] = []
    x = float(_RUN_UP)
    for place in range(games.HOP_HAZARDS):
        kinds = [kind for kind in _KINDS if [each.kind for each in course[-2:]] != [kind, kind]]
        kind = _KINDS[place] if place < len(_KINDS) else dice.pick(kinds, seed, "kind", place)
        lift = 0 if kind == "birds" else dice.pick(games.HOP_STAR_LIFTS, seed, "star", place)
        share = place / games.HOP_HAZARDS
        count = 1 if kind == "birds" else 1 + int(share * games.HOP_MOST_PRICKLES)
        course.append(Hazard(kind, x, None if place % 2 else lift, count))
        gap_ms = ramp(games.HOP_GAP_MS, share) * dice.between((0.85, 1.2), seed, "gap", place)
        x += ramp(games.HOP_SPEED, share) * gap_ms / 1000
    return course


class Hop(Game):
    """Birds fly in a column too tall to clear, so a pet that keeps jumping runs into each."""

    name = "hop"
    buttons = ("jump", "duck")

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, seed)
        self.course = course_of(seed)
        self.home_x = self.course[-1].x + _RUN_UP
        self.passed = 0
        self.hearts = games.HOP_HEARTS
        self.x = self.lift = self.rise = 0.0
        self._spring = sqrt(2 * games.HOP_GRAVITY * jump_height(player.grams))
        self._jump_until_ms = 0
        self._streak = 0

    @property
    def speed(self) -> float:
        return ramp(games.HOP_SPEED, self.passed / games.HOP_HAZARDS)

    @property
    def ducking(self) -> bool:
        return self.newest == "duck" and not self.lift

    def _pressed(self, button: str) -> None:
        self._jump_until_ms = self.played_ms + games.HOP_EARLY_MS if button == "jump" else 0

    def _step(self) -> None:
        self.x += self.speed * STEP_SECONDS
        self._fly()
        if self.passed < len(self.course):
            self._meet(self.course[self.passed])
        elif self.x >= self.home_x:
            self.score += self.hearts
            self._end(won=True)

    def _fly(self) -> None:
        if not self.lift:
            if self.newest != "jump" and self.played_ms > self._jump_until_ms:
                return
            self.rise, self._jump_until_ms = self._spring, 0
            self._mark("jump", self.x, games.FLOOR_Y)
        elif self.newest == "duck":
            self.rise = min(self.rise, -games.HOP_DIVE_SPEED)
        self.lift = max(0.0, self.lift + self.rise * STEP_SECONDS)
        self.rise -= games.HOP_GRAVITY * STEP_SECONDS
        if not self.lift:
            self._mark("landed", self.x, games.FLOOR_Y)

    def _meet(self, hazard: Hazard) -> None:
        away = abs(hazard.x - self.x)
        if self.x > hazard.x + max(hazard.reach, games.HOP_STAR_REACH):
            self.passed += 1
            self._streak *= hazard.star_lift is None
        if hazard.struck:
            return
        birds = hazard.kind == "birds"
        clear = self.ducking if birds else self.lift >= games.HOP_PRICKLES_HEIGHT
        if not clear and away <= hazard.reach:
            hazard.struck = True
            self.hearts -= 1
            self._streak = 0
            self._mark("bump", hazard.x, games.FLOOR_Y - self.lift - 12)
            if not self.hearts:
                self._end(won=False)
        elif clear and away <= games.HOP_STAR_REACH and hazard.has_star_for(self.lift):
            self.score += 1
            self._streak += 1
            self._mark("star", hazard.x, hazard.star_y, self._streak)
            hazard.star_lift = None
