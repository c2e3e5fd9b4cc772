"""The egg in its nest: speckled, cracking, warm, or gone bad."""

from functools import lru_cache
from itertools import pairwise

from pypet.art.raster.frame import Box, Frame
from pypet.art.raster.inks import GLOW, INK
from pypet.art.raster.sprite import Sprite, sprite
from pypet.art.scene import Scene

_WIDE, _HIGH = 35, 29
_MIDDLE = _WIDE // 2
_SPECKLES = (
    (2, 4, 5, "azure"), (-10, 13, 6, "pink"), (5, 14, 7, "lime"),
    (-3, 19, 5, "yellow"), (-1, 13, 2, "azure"), (-9, 21, 2, "azure"), (3, 22, 2, "pink"),
)  # fmt: skip
_CRACK = ((-1, 0), (1, 3), (-2, 6), (1, 9), (-2, 12), (-5, 9), (-8, 12), (-11, 10))
_BRANCH = ((1, 9), (4, 12), (7, 9), (11, 12))
CRACK_STEPS = len(_CRACK) + len(_BRANCH) - 2

_WISPS = ((-16, -20), (16, -22), (-11, -31), (11, -33))
_READY_WIGGLE = (0, -2, -3, 0, 2, 3, 0, -2, 2, 0)
_GREY = bytes.maketrans(
    bytes(INK[n] for n in ("white", "cream", "sand", "azure", "pink", "lime", "yellow")),
    bytes(INK[n] for n in ("silver", "silver", *["grey"] * 5)),
)


def _half(y: int) -> int:
    share = (y + 0.6) / (_HIGH + 0.1)
    along = 1 - share / 0.62 if share < 0.62 else (share - 0.62) / 0.38
    return int(12.4 * (1 - along**2) ** 0.54)


@lru_cache(maxsize=48)
def egg_sprite(cracks: int = 0, lean: int = 0, warm: bool = False) -> Sprite:
    shell = Frame(_WIDE, _HIGH, INK["pink" if warm else "sand"])
    for y in range(_HIGH - 3):
        shell.rect(0, y, _MIDDLE + _half(y + 3) - 2, 1, INK["cream"])
    shell.ellipse(_MIDDLE - 7, 3, 7, 8, INK["white"])
    for dx, y, size, name in _SPECKLES:
        shell.ellipse(_MIDDLE + dx, y, size, max(2, size - 1), INK[name])
    strokes = [pair for path in (_CRACK, _BRANCH) for pair in pairwise(path)]
    for (x0, y0), (x1, y1) in strokes[:cracks]:
        shell.line(_MIDDLE + x0, y0, _MIDDLE + x1, y1, INK["cocoa"])
    rows = []
    for y, row in enumerate(shell.sprite().rows()):
        half, shift = _half(y), round(lean * (1 - y / _HIGH))
        kept = row[_MIDDLE - half : _MIDDLE + half + 1]
        rows.append((bytes(_MIDDLE - half + shift) + kept).ljust(_WIDE, b"\0"))
    return Sprite(_WIDE, _HIGH, b"".join(rows)).outlined(INK["cocoa"])


def egg_box(x: int, y: int) -> Box:
    return x - 12, y - _HIGH - 4, x + 13, y


def draw_nest(frame: Frame, x: int, y: int, bank: int, inside: Sprite | None = None) -> None:
    frame.shadow(x, y, 36)
    frame.ellipse(x - 15, y - 10, 31, 8, INK["cocoa"] + bank)
    frame.ellipse(x - 14, y - 9, 29, 7, INK["bark"] + bank)
    if inside:
        frame.stand(inside, x, y - 2, bank=bank)
    frame.stand(sprite("nest"), x, y + 2, bank=bank)


def resting_egg(scene: Scene, now_ms: int, lean: int) -> Sprite:
    beat = now_ms % 2200 // 90
    if scene.ready and not lean and not scene.reduced_motion and beat < len(_READY_WIGGLE):
        lean = _READY_WIGGLE[beat]
    cracks = round(min(max(scene.crack, 0), 1) * CRACK_STEPS)
    return egg_sprite(cracks, lean, scene.warmth > 0.3)


def draw_warmth(frame: Frame, x: int, y: int, warmth: float, now_ms: int) -> None:
    """More wisps of heat rise as it warms."""
    for i, (dx, dy) in enumerate(_WISPS[: round(min(max(warmth, 0), 1) * len(_WISPS))]):
        beat = now_ms // 220 + i * 2
        frame.centre(sprite("heat"), x + dx, y + dy - beat % 5, beat % 2 > 0, GLOW)


def draw_bad_egg(frame: Frame, x: int, y: int, bank: int, now_ms: int) -> None:
    draw_nest(frame, x, y, bank, egg_sprite().mapped(_GREY))
    frame.centre(sprite("big question"), x, y - 18, bank=GLOW)
    beat = now_ms // 120
    if beat % 12 < 4:
        for band in range(3):
            top = y - 30 + (beat * 7 + band * 9) % 22
            shift = (3, -2, 2)[(beat + band) % 3]
            for row in (top, top + 1):
                at = row * frame.width + x
                if 20 <= x < frame.width - 20 and row >= 0:
                    frame.pixels[at - 15 + shift : at + 16 + shift] = frame.pixels[
                        at - 15 : at + 16
                    ]
            frame.rect(x + shift * 5, top, 4, 1, INK["azure" if band % 2 else "pink"] + GLOW)
