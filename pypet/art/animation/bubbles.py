"""The bubbles over the pet's head: a want, a dream, a remark, or a thought on its way."""

from functools import cache

from pypet.art.creature.drawing import Posed
from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import GLOW, INK
from pypet.art.raster.sprite import Sprite, sprite

BUBBLE_MS = {"want": 7000, "dream": 25000, "chatter": 1700}

_PUFFS = ((0, 6, 9), (3, 0, 10), (13, 0, 10), (18, 6, 9), (3, 11, 10), (13, 11, 10), (4, 2, 18))


@cache
def _shell(kind: str) -> Sprite:
    """With its tail to the lower left."""
    white = INK["white"]
    if kind == "dream":
        frame = Frame(27, 27)
        for x, y, size in (*_PUFFS, (3, 22, 3), (0, 25, 2)):
            frame.ellipse(x, y, size, size, white)
    elif kind in ("want", "chatter"):
        frame = Frame(18, 19)
        frame.rect(2, 0, 14, 16, white)
        frame.panel(0, 1, 18, 14, white, white)
        for row in range(3):
            frame.rect(3 - row // 2, 16 + row, 4 - row - (row > 1), 1, white)
    else:
        frame = Frame(19, 14)
        frame.rect(4, 0, 13, 9, white)
        frame.panel(2, 1, 17, 7, white, white)
        frame.rect(1, 11, 2, 2, white)
    return frame.sprite().outlined(INK["ink"])


def draw_bubble(
    frame: Frame, kind: str, icon: str, body: Posed, x: int, y: int, now_ms: int
) -> None:
    """`kind` is "thinking" or in `BUBBLE_MS`. It goes on whichever side has room."""
    shell = _shell(kind)
    gap = body.radius - 3
    flip = x + gap + shell.width > WIDTH
    left = x - gap - shell.width if flip else x + gap
    top = max(0, y + body.scalp - shell.height + now_ms // 600 % 2)
    frame.blit(shell, left, top, flip, GLOW)
    middle = left + shell.width // 2
    if icon:
        frame.centre(sprite(icon), middle, top + (11 if kind == "dream" else 9), bank=GLOW)
        return
    for i in range(3):
        up = now_ms // 200 % 4 == i
        ink = INK["ink" if up else "grey"] + GLOW
        frame.rect(middle + i * 4 - (6 if flip else 4), top + 5 - up, 2, 2, ink)
