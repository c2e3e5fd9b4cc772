"""Skies, hills and strips that scroll. Backdrops are made once, so only `scroll` need be quick."""

from math import sin, tau

from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import INK
from pypet.sim import dice


def sky(frame: Frame, bands: dict[int, str]) -> None:
    """Each colour from its row down, dithered into the one above."""
    for top, colour in bands.items():
        frame.rect(0, top, frame.width, frame.height, INK[colour])
        for above, gap in ((1, 2), (2, 2), (3, 4), (5, 4)):
            for x in range(above % 2 + (2 if above == 5 else 0), frame.width, gap):
                frame.dot(x, top - above, INK[colour])


def ridge(x: int, y: int, swell: float, waves: int, width: int = WIDTH) -> int:
    """The top row of hills that meet themselves after `width`."""
    turn = tau * x / width
    return round(y - swell * (sin(waves * turn + y) + 0.45 * sin((2 * waves + 1) * turn)))


def hills(frame: Frame, y: int, swell: float, waves: int, fill: str, rim: str = "") -> None:
    for x in range(frame.width):
        top = ridge(x, y, swell, waves, frame.width)
        frame.rect(x, top, 1, frame.height, INK[fill])
        frame.dot(x, top, INK[rim or fill])


def pine(frame: Frame, x: int, y: int, height: int, colour: str) -> None:
    for row in range(height):
        half = row // 4 + row % 4 // 2 + (row > 0)
        frame.rect(x - half, y - height + row, 2 * half + 1, 1, INK[colour])
    frame.rect(x, y, 1, 3, INK[colour])


def scatter(
    key: str, count: int, top: int, bottom: int, width: int = WIDTH
) -> list[tuple[int, int]]:
    """Places spread along a strip, always the same for a key."""
    return [
        (
            int((i + dice.roll(key, i)) * width / count),
            int(dice.between((top, bottom), key, "y", i)),
        )
        for i in range(count)
    ]


def scroll(frame: Frame, strip: Frame, top: int, bottom: int, offset: float) -> None:
    """Copy these rows from a strip that is at least as wide as the LCD, and wraps round."""
    start = int(offset) % strip.width
    first = min(WIDTH, strip.width - start)
    source, stride = strip.pixels, strip.width
    frame.pixels[top * WIDTH : bottom * WIDTH] = b"".join(
        source[row + start : row + start + first] + source[row : row + WIDTH - first]
        for row in range(top * stride, bottom * stride, stride)
    )
