"""The bare creature: trunk, ears, tail, feet and arms, shaded and outlined."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, hypot, pi, sin

from pypet.art.creature.figure import CANVAS_HEIGHT, CANVAS_WIDTH, GROUND, HANDS, MIDDLE, Figure
from pypet.art.creature.pose import Pose
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import COAT, COAT_LIGHT, COAT_SHADE, INK, OUTLINE
from pypet.art.raster.sprite import outline, sprite

SIDES = (-1, 1)
Point = tuple[float, float]


def canvas() -> Frame:
    return Frame(CANVAS_WIDTH, CANVAS_HEIGHT)


def lay(frame: Frame, layer: Frame, edge: int = OUTLINE) -> None:
    """Outline `layer` and put it over `frame`."""
    frame.cover(outline(layer.pixels, layer.width, edge))


def limb(frame: Frame, start: Point, end: Point, thick: float, tip: float, ink: int) -> None:
    """A stroke that tapers from `thick` to `tip` pixels across."""
    steps = max(1, round(hypot(end[0] - start[0], end[1] - start[1])))
    for i in range(steps + 1):
        share = i / steps
        size = max(1, round(thick + (tip - thick) * share))
        x, y = (a + (b - a) * share - (size - 1) / 2 for a, b in zip(start, end, strict=True))
        # Rounding away from the middle keeps the two sides of the body alike.
        frame.ellipse(int(x + (0.51 if x > MIDDLE else 0.49)), int(y + 0.5), size, size, ink)


def _pointed(layer: Frame, figure: Figure, side: int) -> None:
    dx = round(figure.half(figure.row(0.6)) * 0.5)
    x, y = figure.middle(figure.top) + side * dx, figure.scalp(dx) + 2
    tip = (x + side * 4 + figure.lean // 2, y - 8 * figure.scale)
    limb(layer, (x, y), tip, 9 * figure.scale, 2, COAT)
    limb(layer, (x + side, y - 2), (tip[0] - side * 0.6, tip[1] + 3), 3, 1, INK["pink"])


def _round(layer: Frame, figure: Figure, side: int) -> None:
    dx, size = round(figure.half(figure.row(0.6)) * 0.68), round(9 * figure.scale) | 1
    x, y = figure.middle(figure.top) + side * dx, figure.scalp(dx) - 1
    layer.ellipse(x - size // 2, y - size // 2, size, size, COAT)
    layer.ellipse(x - size // 2 + 2, y - size // 2 + 2, size - 4, size - 4, INK["pink"])


def _tall(layer: Frame, figure: Figure, side: int) -> None:
    scale = figure.scale
    x, y = figure.middle(figure.top) + side * round(5 * scale), figure.top + 1
    flop = max(0.0, figure.body.height * scale - figure.height - 2)
    reach, rise = side * (3 + flop * 1.6) - figure.lean * 0.6, 11 * scale - flop * 1.5
    waist, tip = (x + reach * 0.7, y - rise * 0.62), (x + reach, y - rise)
    limb(layer, (x, y), waist, 4, 7 * scale, COAT)
    limb(layer, waist, tip, 7 * scale, 3, COAT)
    limb(layer, (x + reach * 0.25, y - rise * 0.25), waist, 1, 3 * scale, INK["pink"])
    limb(layer, waist, (x + reach * 0.9, y - rise * 0.85), 3 * scale, 1, INK["pink"])


def _spikes(layer: Frame, figure: Figure, side: int) -> None:
    y = figure.row(0.6)
    across, up, length = figure.half(y), y - figure.top, 5 * figure.scale
    for angle in (0.1 * pi, 0.24 * pi, 0.385 * pi):
        dx, dy = side * cos(angle), -sin(angle)
        x = figure.middle(round(y + dy * up))
        root = (x + dx * (across - 2), y + dy * (up - 2))
        tip = (x + dx * (across + length), y + dy * (up + length) - 1)
        limb(layer, root, tip, 8 * figure.scale, 1, COAT_SHADE)


def _wings(layer: Frame, figure: Figure, side: int) -> None:
    y = figure.row(0.3)
    x = figure.middle(y) + side * (figure.half(y) + round(4 * figure.scale) + 1)
    layer.centre(sprite("wing"), x, y, flip=side > 0)


_EARS: dict[str, Callable[[Frame, Figure, int], None]] = {
    "pointed": _pointed,
    "round": _round,
    "tall": _tall,
    "spikes": _spikes,
}

# Points along a tail, from where it leaves the body, each with its thickness.
_TAILS: dict[str, tuple[tuple[int, int, int], ...]] = {
    "curl": ((-2, 0, 3), (4, 0, 3), (7, -2, 3), (8, -6, 4)),
    "bolt": ((-2, 0, 2), (5, 0, 2), (8, -3, 5), (11, -7, 1)),
}


def draw_behind(frame: Frame, figure: Figure, pose: Pose) -> None:
    """The tail, wings and feet."""
    layer = canvas()
    points = _TAILS.get(figure.body.tail, ())
    y = figure.bottom - 3
    x, scale = MIDDLE - figure.half(y), figure.scale
    for (x0, y0, thick), (x1, y1, tip) in pairwise(points):
        start, end = (x - x0 * scale, y + y0 * scale), (x - x1 * scale, y + y1 * scale)
        limb(layer, start, end, thick, tip, COAT_SHADE)
    if figure.body.ears == "wings":
        for side in SIDES:
            _wings(layer, figure, side)
    for side in SIDES:
        _foot(layer, figure, pose, side)
    lay(frame, layer)


def draw_trunk(frame: Frame, figure: Figure, pose: Pose, ears: bool) -> None:
    layer = canvas()
    if figure.body.ears == "spikes" or (ears and figure.body.ears not in ("", "wings")):
        for side in SIDES:
            _EARS[figure.body.ears](layer, figure, side)
    if figure.body.crest == "curl" and ears:
        x, y = figure.middle(figure.top), figure.top
        limb(layer, (x, y), (x, y - 2), 3, 2, COAT)
        limb(layer, (x + 0.5, y - 2.5), (x + 2.5, y - 3.5), 2, 2, COAT)
    for y, half in enumerate(figure.halves, figure.top):
        x = figure.middle(y)
        layer.rect(x - half, y, 2 * half + 1, 1, COAT_SHADE)
        # The lit part is the same shape moved up and left, which leaves a crescent of shade.
        if y + 2 < figure.bottom:
            lit = min(half, figure.half(y + 2))
            right = min(half, figure.half(y + 2) - 2)
            layer.rect(x - lit, y, lit + right + 1, 1, COAT)
    if figure.body.belly and not pose.back:
        y = figure.row(0.76)
        half = round(figure.half(y) * 0.42)
        x = figure.middle(y) + pose.gaze[0] // 2
        layer.ellipse(x - half, y, 2 * half + 1, figure.bottom - y, COAT_LIGHT)
    y = figure.row(0.16)
    x = figure.middle(y) - figure.half(y) + 3
    layer.rect(x + 1, y - 1, 3, 1, COAT_LIGHT)
    layer.rect(x - 1, y, 4, 1, COAT_LIGHT)
    layer.rect(x - 2, y + 1, 2, 1, COAT_LIGHT)
    layer.rect(x, y, 2, 1, INK["white"])
    lay(frame, layer)


def _foot(layer: Frame, figure: Figure, pose: Pose, side: int) -> None:
    x = MIDDLE + side * round(max(figure.halves) * 0.48)
    sole = GROUND - 1 + (1 if pose.step == 2 else -2 if pose.step == side else 0)
    x += side if pose.step == side else 0
    layer.rect(x - 1, figure.bottom - 3, 3, sole - figure.bottom + 3, COAT_SHADE)
    layer.rect(x - 2 + (side > 0), sole - 3, 4, 1, COAT_SHADE)
    layer.rect(x - 2, sole - 2, 5, 1, COAT)
    layer.rect(x - 1, sole - 1, 3, 1, COAT)


def hand(figure: Figure, side: int, arm: str) -> tuple[Point, Point]:
    """The shoulder and the hand."""
    y = figure.row(0.66)
    x = figure.middle(y) + side * (figure.half(y) - 1)
    out, down = HANDS[arm]
    return (x, y), (x + side * round(out * figure.scale), y + round(down * figure.scale))


def draw_reaching_arms(frame: Frame, figure: Figure, pose: Pose) -> None:
    """Arms that are held away from the body. They come from behind the trunk."""
    layer = canvas()
    for side, arm in zip(SIDES, pose.arms, strict=True):
        if HANDS[arm][0] > 0 and not (pose.sit and arm == "down"):
            shoulder, (x, y) = hand(figure, side, arm)
            limb(layer, shoulder, (x + side / 2, y - 0.5), 4, 4, COAT)
    lay(frame, layer)


def draw_paws(frame: Frame, figure: Figure, pose: Pose) -> None:
    """Arms that are held in front of the body."""
    for side, arm in zip(SIDES, pose.arms, strict=True):
        if HANDS[arm][0] < 0:
            x, y = hand(figure, side, arm)[1]
            frame.centre(sprite("paw"), int(x), int(y) + 1, flip=side > 0)
