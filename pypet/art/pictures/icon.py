"""PNG files for the page around the LCD: icons, portraits and the first picture."""

from functools import lru_cache

from pypet.art.creature.drawing import portrait, posed
from pypet.art.creature.pose import Look, Pose
from pypet.art.raster.frame import Frame, Picture
from pypet.art.raster.inks import INK, palette
from pypet.art.raster.png import encode
from pypet.art.raster.sprite import Sprite, sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene

ICON_SIZE = 14

# The app icon's side in LCD pixels. A mask may cut a maskable one to the middle 80%.
_APP_GRID, _MASKABLE_GRID = 38, 48


def _transparent_png(picture: Sprite) -> bytes:
    return encode(Picture(bytearray(picture.pixels), palette()), picture.width, transparent=True)


@lru_cache(maxsize=256)
def sprite_png(name: str) -> bytes:
    """Centred on a transparent square of `ICON_SIZE`, or larger if the sprite needs it."""
    picture = sprite(name)
    side = max(ICON_SIZE, picture.width, picture.height)
    frame = Frame(side, side)
    frame.blit(picture, (side - picture.width) // 2, (side - picture.height) // 2)
    return _transparent_png(frame.sprite())


@lru_cache(maxsize=64)
def portrait_png(
    stage: str, form: str, colour: str, wearing: str = "", silhouette: bool = False
) -> bytes:
    return _transparent_png(portrait(stage, form, colour, wearing, silhouette))


def icon_png(size: int, maskable: bool = False) -> bytes:
    """The app icon, `size` pixels square."""
    scale = max(1, size // (_MASKABLE_GRID if maskable else _APP_GRID))
    grid = -(-size // scale)
    frame = Frame(grid, grid, INK["blossom"])
    body = posed(Look("kid"), Pose("calm")).sprite
    disc = min(grid, 36)
    frame.ellipse((grid - disc) // 2, (grid - disc) // 2, disc, disc, INK["cream"])
    frame.blit(body, (grid - body.width) // 2, (grid - body.height) // 2 - 1)
    trim = (grid * scale - size) // 2
    columns = [(i + trim) // scale for i in range(size)]
    rows = [bytes(row[x] for x in columns) for row in frame.sprite().rows()]
    return encode(Picture(bytearray().join(rows[y] for y in columns), palette()), size)


def egg_png() -> bytes:
    """The LCD with the egg, for the page to show before Python starts."""
    return encode(Renderer().draw(Scene("egg"), 0))
