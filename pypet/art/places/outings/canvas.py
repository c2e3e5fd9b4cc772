"""A frame with a landscape painter's tools. Paints go by name: see `colours.PAINTS`."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import pairwise
from math import cos, pi
from random import Random
from typing import NamedTuple

from pypet.art.creature.drawing import draw_creature, posed
from pypet.art.creature.pose import Look, Pose
from pypet.art.places.outings.colours import FAR, FIRST_RAMP, FIRST_SKY, PAINTS, SKY_BANDS
from pypet.art.raster.frame import HEIGHT, WIDTH, Frame
from pypet.art.raster.inks import GLOW, INK, ROOM, SHADE
from pypet.art.raster.sprite import Sprite, mask_of, parse, sprite
from pypet.content.landscapes import FRESH_WATER, GREY_ROCK, Ramp
from pypet.content.sprites.outings import SIGHTS

SKY = (*(f"air{i}" for i in range(SKY_BANDS)), "cloud0", "cloud1", "cloud2")

Area = tuple[int, int, int, int]
"""Left, top, width and height."""

_WHOLE: Area = (0, 0, WIDTH, HEIGHT)
_SIZE, _ROW = WIDTH * HEIGHT, 8 * WIDTH
_EVERY = int.from_bytes(b"\1" * _SIZE, "little")
_NOT_FIRST = int.from_bytes((b"\0" + b"\1" * (WIDTH - 1)) * HEIGHT, "little")

# Moving paint to another bank leaves the sky and the lights alone. `GLOW` has no ramps.
_INTO = {
    bank: bytes(i + bank if 0 < i < end else i for i in range(256))
    for bank, end in ((ROOM, 0), (FAR, FIRST_SKY), (SHADE, FIRST_SKY), (GLOW, FIRST_RAMP))
}


class Spot(NamedTuple):
    """Where the pet's parts came out, since bodies differ in size."""

    top: int  # of its ears or hat
    scalp: int
    hands: int
    left: int
    right: int


@cache
def _sight(name: str) -> Sprite:
    return parse(SIGHTS[name]).outlined(INK["ink"]) if name in SIGHTS else sprite(name)


def _pairs(xy: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(zip(xy[::2], xy[1::2], strict=True))


def _paint(mask: int, paint: str) -> bytes:
    return ((mask & _EVERY) * PAINTS[paint]).to_bytes(_SIZE, "little")


def scatter(count: int, area: Area, seed: int = 0) -> list[tuple[int, int]]:
    """Points that look random, and are the same each time."""
    left, top, width, height = area
    roll = Random(f"{count} {area} {seed}").random
    return [(left + int(roll() * width), top + int(roll() * height)) for _ in range(count)]


class Canvas:
    """Boxes take their top left corner; round things take their middle; `*xy` is x, y, x, y..."""

    def __init__(self, look: Look, season: str, weather: str, part: str) -> None:
        self.frame = Frame()
        self.look, self.season, self.weather, self.part = look, season, weather, part
        self.winter = season == "winter"
        self.pane = "lit yellow" if part in ("evening", "night") else "denim"

    def box(self, paint: str, x: int, y: int, width: int, height: int) -> None:
        self.frame.rect(x, y, width, height, PAINTS[paint])

    def oval(self, paint: str, x: int, y: int, width: int, height: int) -> None:
        self.frame.ellipse(x - width // 2, y - height // 2, width, height, PAINTS[paint])

    def dots(self, paint: str, *xy: int) -> None:
        for x, y in _pairs(xy):
            self.frame.dot(x, y, PAINTS[paint])

    def line(self, paint: str, *xy: int, width: int = 1) -> None:
        for (x0, y0), (x1, y1) in pairwise(_pairs(xy)):
            for dx in range(width):
                for dy in range(width):
                    self.frame.line(x0 + dx, y0 + dy, x1 + dx, y1 + dy, PAINTS[paint])

    def shape(self, paint: str, *xy: int) -> None:
        """A filled polygon, edges included."""
        closed = (*xy, *xy[:2])
        edges = list(pairwise(_pairs(closed)))
        for y in range(min(xy[1::2]), max(xy[1::2])):
            crossings = sorted(
                round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
                for (x0, y0), (x1, y1) in edges
                if (y0 <= y) != (y1 <= y)
            )
            for left, right in _pairs(tuple(crossings)):
                self.box(paint, left, y, right - left + 1, 1)
        self.line(paint, *closed)

    def hill(self, paint: str, *xy: int, rim: str = "") -> None:
        """Everything under a smooth curve through the points, which run left to right."""
        with self.layer(rim=rim):
            for (x0, y0), (x1, y1) in pairwise(_pairs(xy)):
                for x in range(max(x0, 0), min(x1, WIDTH)):
                    y = round(y0 + (y1 - y0) * (1 - cos(pi * (x - x0) / (x1 - x0))) / 2)
                    self.frame.pixels[y * WIDTH + x :: WIDTH] = [PAINTS[paint]] * (HEIGHT - y)

    def ball(self, tones: str, x: int, y: int, width: int, height: int) -> None:
        """An oval lit from the upper left. `tones` is its shade, its body and its highlight."""
        shade, body, light = tones.split()
        inset = 1 + min(width, height) // 12
        self.oval(shade, x, y, width, height)
        left, top = x - width // 2, y - height // 2
        self.frame.ellipse(left, top, width - inset, height - inset, PAINTS[body])
        self.oval(light, x - width // 6, y - height // 4, width * 2 // 5, max(1, height // 4))

    def dither(self, paint: str, x: int, y: int, width: int, height: int) -> None:
        for row in range(y, y + height):
            for column in range(x + (x + row) % 2, x + width, 2):
                self.frame.dot(column, row, PAINTS[paint])

    def speckle(
        self, paint: str, on: str, count: int, area: Area = _WHOLE, size: tuple[int, int] = (1, 1)
    ) -> None:
        """Flecks, wherever the paint under them is one of `on`."""
        with self.only(*on.split()):
            for x, y in scatter(count, area, PAINTS[paint]):
                self.box(paint, x, y, *size)

    def shadow(self, x: int, y: int, width: int, height: int = 5) -> None:
        self.frame.remap_ellipse(x - width // 2, y - height // 2, width, height, _INTO[SHADE])

    def shade(self, x: int, y: int, width: int, height: int) -> None:
        self.frame.remap(x, y, width, height, _INTO[SHADE])

    def haze(self, x: int, y: int, width: int, height: int) -> None:
        self.frame.remap_ellipse(x - width // 2, y - height // 2, width, height, _INTO[FAR])

    @contextmanager
    def layer(
        self, bank: int = ROOM, edge: str = "", rim: str = "", snow: bool = False
    ) -> Iterator[None]:
        """Draw as one piece: outlined in `edge`, with `rim` along its top, snowed on in winter."""
        under, piece = self.frame, Frame()
        self.frame = piece
        yield
        self.frame = under
        mask = mask_of(piece.pixels)
        top = mask & ~(mask << _ROW) & ~((1 << _ROW) - 1)
        if rim:
            piece.cover(_paint(top, rim))
        if snow and self.winter:
            piece.cover(_paint((top | top << _ROW | top << 2 * _ROW) & mask, "white"))
        if edge:
            around = mask << 8 & _NOT_FIRST | (mask & _NOT_FIRST) >> 8 | mask << _ROW | mask >> _ROW
            piece.cover(_paint(around & ~mask, edge))
        under.cover(piece.pixels.translate(_INTO[bank]))

    def thing(self) -> AbstractContextManager[None]:
        """A part of the story: outlined and in true colours, like the pet."""
        return self.layer(GLOW, "ink")

    @contextmanager
    def only(self, *paints: str) -> Iterator[None]:
        """Draw only over these paints."""
        under, piece = self.frame, Frame()
        self.frame = piece
        yield
        self.frame = under
        wanted = {PAINTS[paint] for paint in paints}
        allowed = under.pixels.translate(bytes(255 * (i in wanted) for i in range(256)))
        kept = int.from_bytes(piece.pixels, "little") & int.from_bytes(allowed, "little")
        under.cover(kept.to_bytes(_SIZE, "little"))

    def put(self, name: str, *xy: int, flip: bool = False, bank: int = GLOW) -> None:
        """Stand a sprite at each point."""
        for x, y in _pairs(xy):
            self.frame.stand(_sight(name), x, y, flip, bank)

    def hang(self, name: str, *xy: int) -> None:
        """Hang a sprite upside down from each point."""
        upright = _sight(name)
        hung = Sprite(upright.width, upright.height, upright.pixels[::-1])
        for x, y in _pairs(xy):
            self.frame.stand(hung, x, y + hung.height, bank=GLOW)

    def stand(self, name: str, *xy: int, flip: bool = False) -> None:
        """Like `put`, with a shadow on the ground."""
        for x, y in _pairs(xy):
            self.shadow(x, y - 1, _sight(name).width + 1, 3)
        self.put(name, *xy, flip=flip)

    def spot(self, pose: Pose, x: int, y: int) -> Spot:
        body = posed(self.look, pose)
        return Spot(y + body.top, y + body.scalp, y + body.mouth, x - body.radius, x + body.radius)

    def pet(self, pose: Pose, x: int, y: int, flip: bool = False, aloft: bool = False) -> Spot:
        if not aloft:
            self.shadow(x, y - 1, 25)
        draw_creature(self.frame, self.look, pose, x, y, flip, GLOW)
        return self.spot(pose, x, y)


Drawing = Callable[[Canvas], None]


class Scenery(NamedTuple):
    """One place. Each of `happenings` is named for its key, and draws the pet too."""

    land: Drawing
    happenings: tuple[Drawing, ...]
    horizon: int = 56
    sun: tuple[int, int] = (104, 14)
    water: Ramp = FRESH_WATER
    rock: Ramp = GREY_ROCK
    freezes: bool = False
    shelter: Drawing | None = None  # what stands between us and the weather
