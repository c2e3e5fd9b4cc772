"""What a holiday adds to the room."""

from functools import cache

from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import BEAM, COAT, COAT_LIGHT, GLOW, INK, into_bank
from pypet.art.raster.sprite import Sprite, sprite
from pypet.content.furniture import Layout
from pypet.content.room import SPOTS, spot_at
from pypet.content.scenery import DECORATIONS, takes_corner

_CORNER = SPOTS["corner"].foot
_SWAG = 32
_HOOKS = range(4, WIDTH, 8)


def _string(x: int) -> int:
    """How low the garland hangs at `x`."""
    along = x % _SWAG / _SWAG
    return round(12 * along * (1 - along))


def draw_decorations(frame: Frame, holiday: str, layout: Layout) -> None:
    decoration = DECORATIONS.get(holiday)
    if decoration is None:
        return
    if takes_corner(holiday, layout):
        frame.shadow(_CORNER[0], _CORNER[1] - 1, SPOTS["corner"].shadow)
        frame.stand(sprite(decoration.corner), *_CORNER)
    for name, x, y in decoration.extras:
        if not (spot_at(x, y) == "wall" and layout["wall"]):
            frame.stand(sprite(name), x, y)
    for x in range(WIDTH):
        frame.dot(x, _string(x), INK["pine" if decoration.garland == "bulbs" else "bark"])
    for i, x in enumerate(_HOOKS):
        if decoration.garland == "flags":
            ink = INK[decoration.colours[i % len(decoration.colours)]]
            for row, half in enumerate((2, 2, 1, 0), _string(x) + 1):
                frame.rect(x - half, row, 2 * half + 1, 1, ink)
        elif decoration.garland != "bulbs" and i % 4 in (0, 3):
            frame.blit(sprite(decoration.garland), x - 3, _string(x))


def draw_bulbs(frame: Frame, holiday: str, now_ms: int) -> None:
    """Fairy lights twinkle, and stay lit in the dark."""
    decoration = DECORATIONS.get(holiday)
    if decoration is None or decoration.garland != "bulbs":
        return
    for i, x in enumerate(_HOOKS):
        bright = (i + now_ms // 700) % 3 > 0
        bulb = _bulb(decoration.colours[i % len(decoration.colours)], bright)
        frame.blit(bulb, x - 1, _string(x) + 1, bank=GLOW if bright else BEAM)


@cache
def _bulb(colour: str, bright: bool) -> Sprite:
    inks = bytes((INK[colour], INK["cream" if bright else colour]))
    return sprite("bulb").mapped(bytes.maketrans(bytes((COAT, COAT_LIGHT)), inks))


def light_corner(frame: Frame) -> None:
    """Baubles, tinsel and a pumpkin's candle shine after the lights go off."""
    shining = bytes(INK[name] for name in ("yellow", "white", "azure", "pink"))
    table = bytes.maketrans(shining, shining.translate(into_bank(GLOW)))
    frame.remap(0, _CORNER[1] - 30, 23, 30, table)
