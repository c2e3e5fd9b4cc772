"""The sky behind a place, and the weather in front of it."""

from pypet.art.places.outings.canvas import SKY, Canvas, scatter
from pypet.art.places.outings.colours import SKY_BANDS
from pypet.art.raster.frame import HEIGHT, WIDTH
from pypet.content.landscapes import AIR, GROWTH

# The middle and width of each cloud, in the order in which they gather.
_CLOUDS = (
    (50, 11, 24), (14, 27, 20), (116, 31, 24), (26, 8, 30), (92, 6, 38),
    (50, 3, 36), (124, 12, 26), (0, 6, 30), (76, 30, 20),
)  # fmt: skip


def cloud(c: Canvas, x: int, y: int, width: int, tones: str = "cloud0 cloud1 cloud2") -> None:
    shade, body, light = tones.split()
    high = width // 3
    puffs = (
        (x - width // 3, y, width // 2, high * 2 // 3),
        (x - width // 12, y - high // 3, width // 2, high + 1),
        (x + width // 4, y - 1, width // 2, high * 3 // 4),
    )
    c.oval(shade, x, y + high // 4, width + 4, high // 2 + 1)
    for paint, lift, less in ((body, 0, 0), (light, 1, 2)):
        for px, py, wide, tall in puffs:
            c.oval(paint, px - lift, py - lift, wide - less, tall - less)


def _sun_or_moon(c: Canvas, x: int, y: int) -> None:
    if c.part == "night":
        c.oval("air6", x, y, 15, 15)
        c.oval("lit cream", x, y, 11, 11)
        c.oval("lit sand", x + 2, y + 1, 3, 3)
        c.dots("lit sand", x - 2, y - 2, x - 2, y + 3, x + 1, y - 3)
        return
    y += {"morning": 5, "afternoon": 0, "evening": 12}[c.part]
    c.oval("air6", x, y, 15, 15)
    c.oval("lit yellow", x, y, 11, 11)
    c.oval("butter3", x - 1, y - 1, 7, 7)


def draw_sky(c: Canvas, horizon: int, sun: tuple[int, int]) -> None:
    for band in range(SKY_BANDS):
        top = band * horizon // SKY_BANDS
        c.box(f"air{band}", 0, top, WIDTH, HEIGHT)
        c.dither(f"air{band}", 0, top - 1, WIDTH, 1)
    if AIR[c.weather].gloom < 0.5:
        if c.part == "night":
            for i, (x, y) in enumerate(scatter(46, (0, 0, WIDTH, horizon - 8))):
                c.dots(("lit white", "lit denim", "lit azure")[i % 3], x, y)
        _sun_or_moon(c, *sun)
    for x, y, width in _CLOUDS[: AIR[c.weather].clouds]:
        cloud(c, x, y, width)
    if c.weather == "stormy":
        x = sun[0]
        with c.layer(edge="lit gold"):
            c.line("lit white", x, 11, x - 5, 20, x + 1, 21, x - 6, 33, x - 2, 34, x - 6, 46)
            c.line("lit white", x + 1, 21, x + 6, 27)


def _spread(count: int) -> list[tuple[int, int]]:
    """Points over the whole picture, with no clumps and no rows: the R2 sequence."""
    return [(int(i * 0.7549 % 1 * WIDTH), int(i * 0.5698 % 1 * HEIGHT)) for i in range(count)]


def _snow(c: Canvas, count: int, slant: int) -> None:
    for i, (x, y) in enumerate(_spread(count)):
        if i % 4:
            c.line("lit white", x, y, x + slant, y + slant // 2)
        else:
            c.dots("lit ice", x - 1, y, x + 1, y, x, y - 1, x, y + 1)
            c.dots("lit white", x, y)


def _rain(c: Canvas, count: int, slant: int) -> None:
    for i, (x, y) in enumerate(_spread(count)):
        c.line("ice" if i % 3 else "lit azure", x, y, x - slant - 1, y + 3)
    with c.only("grass1", "grass2", "water1", "water2", "rock2", "sand"):
        for x, y in scatter(16, (0, 70, WIDTH, 26)):
            c.dots("ice", x - 2, y - 1, x - 1, y, x + 1, y, x + 2, y - 1)


def _wind(c: Canvas) -> None:
    for x, y, long in ((6, 20, 22), (70, 36, 26), (30, 52, 18)):
        end = x + long
        c.line(
            "white", x, y, end, y, end + 2, y - 2, end + 1, y - 4, end - 2, y - 4, end - 2, y - 3
        )
        c.line("white", x + 6, y + 3, end - 6, y + 3)
    for x, y in scatter(20, (0, 6, WIDTH, 70)):
        c.dots(GROWTH[c.season].blown, x, y, x + 1, y, x + 1, y - 1, x + 2, y - 1)


def _fog(c: Canvas) -> None:
    for x, y, width in ((20, 44, 90), (104, 54, 96), (34, 66, 110), (110, 78, 70), (6, 88, 60)):
        c.haze(x, y, width, 3)
        for dx, dy, share in ((-8, -3, 2), (12, -5, 4), (10, 3, 2), (-14, 5, 3)):
            c.haze(x + dx, y + dy, width // share + 20, 1)


def draw_weather(c: Canvas) -> None:
    """In winter, rain falls as snow."""
    if c.weather in ("rainy", "stormy"):
        fall = _snow if c.winter else _rain
        fall(c, *((85, 0) if c.weather == "rainy" else (120, 2)))
    elif c.weather == "windy":
        _wind(c)
    elif c.weather == "foggy":
        _fog(c)
    elif c.weather == "clear" and c.part != "night":
        with c.only(*SKY):
            for x, y in ((78, 25), (85, 21)):
                c.line("slate", x - 2, y - 1, x, y, x + 2, y - 1)
