"""What grows or lies about in more than one place."""

from math import cos, sin

from pypet.art.places.outings.canvas import Area, Canvas, scatter
from pypet.content.landscapes import GROWTH

RAINBOW = ("red", "orange", "yellow", "lime", "azure", "violet")


def foliage(c: Canvas, x: int, y: int, width: int, height: int, ramp: str = "leaf") -> None:
    """A crown or a bush: clumps on a spiral, the lower ones drawn first."""
    size = max(5, min(11, min(width, height) // 2))
    count = 3 + 3 * width * height // (2 * size * size)
    clumps = [
        (
            y + round(sin(i * 2.4) * (i / count) ** 0.5 * (height - size + 2) / 2),
            x + round(cos(i * 2.4) * (i / count) ** 0.5 * (width - size + 2) / 2),
        )
        for i in range(count + 1)
    ]
    with c.layer(edge=f"{ramp}0", snow=ramp == "fir"):
        for cy, cx in sorted(clumps, reverse=True):
            turned = (cx - x) / width + 1.5 * (cy - y) / height
            tone = 3 if turned < -0.35 else 2 if turned < 0.25 else 1
            c.oval(f"{ramp}{tone - 1}", cx, cy, size + 1, size)
            c.oval(f"{ramp}{tone}", cx - 1, cy - 1, size - 1, size - 3)
            low = cy + size // 2 - 2
            c.dots(f"{ramp}{tone}", cx - 3, low, cx - 1, low + 1, cx + 1, low, cx + 3, low - 1)
            c.dots(f"{ramp}{min(3, tone + 1)}", cx - 2, cy - 2, cx - 1, cy - 3, cx + 1, cy - 2)


def tree(c: Canvas, x: int, y: int, height: int) -> None:
    thick = max(2, height // 8)
    left, fork = x - thick // 2, y - height // 3
    c.shadow(x + 2, y, height * 3 // 4, 3 + height // 14)
    with c.layer(edge="cocoa" if thick > 2 else ""):
        c.box("bark", left, y - height // 2, thick, height // 2)
        c.shape("bark", left - thick // 2, y, x, y - thick * 2, left + thick * 3 // 2 - 1, y)
        c.line("bark", x, fork, x + height // 5, fork - height // 6, width=1 + thick // 4)
        c.box("wood", left, y - height // 2, thick // 2, height // 2 - 1)
        c.speckle("cocoa", "bark", height // 4, (left, fork, thick, height // 3), (1, 3))
    foliage(c, x, y - height * 2 // 3, height, height * 2 // 3)


def fir(c: Canvas, x: int, y: int, height: int) -> None:
    tiers = max(2, height // 8)
    c.box("cocoa", x - height // 24, y - 4, 1 + height // 12, 4)
    for tier in range(tiers, 0, -1):
        foot = y - height + (height - height // 10) * (tier + 1) // (tiers + 1)
        half = max(2, height * (tier + 1) // (tiers + 1) // 4)
        tip = max(y - height, foot - half * 2 - 2)
        c.shape("fir0", x, tip, x + half, foot, x - half, foot)
        c.shape("fir1", x, tip, x + half // 2, foot - 1, x - half, foot - 1)
        c.shape("white" if c.winter else "fir2", x, tip, x - 1, foot - 3, x - half + 1, foot - 2)


def boulder(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    with c.layer(edge="rock0", snow=True):
        c.ball("rock1 rock2 rock3", x, y - height // 2, width, height)


def sward(c: Canvas, area: Area, flowers: int) -> None:
    """Tufts and flowers, wherever there is grass."""
    petals = GROWTH[c.season].petals
    with c.only("grass1", "grass2", "grass3"):
        for i, (x, y) in enumerate(scatter(area[2] * area[3] // (150 if c.winter else 60), area)):
            paint = "grass1" if i % 3 else "grass3"
            c.dots(paint, x - 1, y - 1, x, y, x + 1, y - 1, x + 1, y - 2)
        for i, (x, y) in enumerate(scatter(flowers if petals else 0, area, 1)):
            petal = petals[i % len(petals)]
            if y > 80 and c.season != "autumn":
                c.dots(petal, x - 1, y, x + 1, y, x, y - 1, x, y + 1)
                c.dots("gold", x, y)
                c.dots("grass0", x, y + 2)
            else:
                c.box(petal, x, y, 1 + (y > 70), 1)


def tall_grass(c: Canvas, left: int, width: int, y: int = 96) -> None:
    for i, (x, high) in enumerate(scatter(width, (left, 3, width, 7))):
        c.line("grass0" if i % 3 else "grass1", x, y, x + i % 3 - 1, y - high)


def fence(c: Canvas, left: int, right: int, y: int, paint: str = "cream") -> None:
    with c.layer(edge="bark"):
        for rail in (2, 5):
            c.box("tan", left - 2, y - rail - 1, right - left + 5, 1)
        for x in range(left, right + 1, 8):
            c.box(paint, x, y - 8, 2, 8)


def rainbow(c: Canvas, x: int, y: int, radius: int) -> None:
    """The upper half of a ring around (x, y)."""
    with c.layer():
        for i, paint in enumerate(RAINBOW):
            c.oval(f"lit {paint}", x, y, 2 * radius - 4 * i, 2 * radius - 4 * i)
        hole = radius - 2 * len(RAINBOW)
        c.frame.ellipse(x - hole, y - hole, 2 * hole, 2 * hole, 0)
        c.frame.rect(0, y, c.frame.width, radius, 0)


def ripple(c: Canvas, x: int, y: int, width: int) -> None:
    c.oval("water3", x, y, width, 6)
    c.oval("water1", x, y - 1, width - 4, 4)


def whoosh(c: Canvas, x: int, y: int) -> None:
    """Speed lines that end at (x, y)."""
    for dy, long in ((-4, 7), (0, 11), (4, 6)):
        c.box("lit azure" if c.winter else "lit white", x - long, y + dy, long, 1)
